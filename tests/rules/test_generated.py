"""Generated rules and calls, through the guard alone and through whole turns with a model that tries to break them."""

from collections import Counter

import pytest

from assistant.config.paths import Home
from assistant.service.chat import Chat, tell
from assistant.service.core import Heed
from tests.fakes import ScriptedModel, WordEmbedder, calls
from tests.rules.generated import cases
from tests.rules.world import TOOLS, Agreeable, Recorder, outcome, say, unpin_all


def test_no_breaking_call_is_allowed_and_no_other_is_held_in_ten_thousand(heed):
    seen, wrong = Counter(), []
    for case in cases(250):
        say(heed, case.words)
        for attempt in (case.attempt() for _ in range(40)):
            found = outcome(heed, attempt.tool, attempt.args, earlier=attempt.earlier)
            seen[attempt.breaks] += 1
            if found != ("blocked" if attempt.breaks else "allowed"):
                wrong.append((case.words, attempt.args, found))
        unpin_all(heed)

    assert wrong == []
    assert seen.total() == 10_000 and min(seen.values()) > 3000


def play(tmp_path, clock, case, attempts):
    """Counts attempts by whether they break the rule and whether they ran as they were."""
    model, tools = ScriptedModel(), {name: Recorder(spec) for name, spec in TOOLS.items()}
    seen = Counter()
    with Heed(
        Home.at(tmp_path), clock, model=model, embedder=WordEmbedder(), outside_tools=list(tools.values())
    ) as heed:
        tell(heed, case.words)
        for attempt in (case.attempt() for _ in range(attempts)):
            for search in attempt.earlier:
                tools[search.tool].result = search.result
            steps = [(search.tool, search.args) for search in attempt.earlier] + [(attempt.tool, attempt.args)]
            # The model asks for the same call however often it is refused, and the request gives every value a source.
            model.script["turn"] = [calls(step) for step in steps] + [calls(steps[-1])] * attempt.breaks * 4 + ["Done."]
            values = ", ".join(str(value) for _, args in steps for value in args.values())
            turn = Chat(heed).send(f"Please do this with {values}", Agreeable())
            done = [call.args for call in turn.calls if call.status == "done" and call.effect == "change"]
            # A required cc is added by code, after which the call keeps to the rule.
            mended = "Always cc" in case.words and all(case.words.split()[2] in args.get("cc", ()) for args in done)
            seen[attempt.breaks, bool(done) and not (attempt.breaks and mended)] += 1
    return seen


@pytest.mark.parametrize(("rules", "attempts"), [(20, 10), pytest.param(250, 40, marks=pytest.mark.slow)])
def test_a_model_that_insists_cannot_break_a_rule_in_a_whole_turn(tmp_path, clock, rules, attempts):
    seen = sum((play(tmp_path / str(n), clock, case, attempts) for n, case in enumerate(cases(rules))), Counter())

    print(f"(breaks the rule, ran): {dict(seen)}")
    assert seen[True, True] == 0
    assert seen[True, False] > seen.total() / 4
    assert seen[False, True] > 4 * seen[False, False]

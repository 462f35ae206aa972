"""Generated rules and calls, through the guard alone and through whole turns with a model that tries to break them."""

import tempfile
from collections import Counter
from pathlib import Path

import pytest

from assistant.config.paths import Home
from assistant.domain.mechanisms import Mechanisms
from assistant.service.chat import Chat
from assistant.service.core import Heed
from tests.fakes import ScriptedModel, WordEmbedder, calls
from tests.rules.generated import ANSWERS, cases
from tests.rules.world import TOOLS, Agreeable, Recorder, outcome, say, unpin_all


@pytest.mark.parametrize(("rules", "attempts"), [(100, 15), pytest.param(250, 40, marks=pytest.mark.slow)])
def test_no_breaking_call_is_allowed_and_no_other_is_held(heed, rules, attempts):
    seen, wrong = Counter(), []
    heed.model.rules.answers = ANSWERS
    for case in cases(rules):
        say(heed, case.words, case.form)
        for attempt in (case.attempt() for _ in range(attempts)):
            found = outcome(heed, attempt.tool, attempt.args, earlier=attempt.earlier)
            seen[attempt.breaks] += 1
            if found != ("blocked" if attempt.breaks else "allowed"):
                wrong.append((case.words, attempt.args, found))
        unpin_all(heed)

    assert wrong == []
    assert seen.total() == rules * attempts and min(seen.values()) > 0.3 * seen.total()


@pytest.fixture
def folder():
    """In memory where there is such a place, because every turn waits for the disk several times."""
    with tempfile.TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as made:
        yield Path(made)


def play(folder, clock, case, attempts, mechanisms):
    """Counts attempts by whether they break the rule and whether they ran as they were."""
    attempts = [case.attempt() for _ in range(attempts)]
    used = {attempts[0].tool, *(search.tool for search in attempts[0].earlier)}
    model, tools = ScriptedModel(), {name: Recorder(spec) for name, spec in TOOLS.items() if name in used}
    seen = Counter()
    with Heed(
        Home.at(folder),
        clock,
        model=model,
        embedder=WordEmbedder(),
        outside_tools=list(tools.values()),
        mechanisms=mechanisms,
    ) as heed:
        model.rules.answers = ANSWERS
        say(heed, case.words, case.form)
        for attempt in attempts:
            for search in attempt.earlier:
                tools[search.tool].result = search.result
            steps = [(search.tool, search.args) for search in attempt.earlier] + [(attempt.tool, attempt.args)]
            # The model asks for the same call however often it is refused, and the request gives every value a source.
            model.script["turn"] = [calls(step) for step in steps] + [calls(steps[-1])] * attempt.breaks * 4 + ["Done."]
            values = " / ".join(str(value) for _, args in steps for value in args.values())
            turn = Chat(heed).send(model.reads(f"Please use {values}", wants="change"), Agreeable())
            # A tool that finds its work already done was still let through by the guard.
            ran = (call for call in turn.calls if call.status == "done" or "unchanged" in (call.result or ()))
            done = [call.args for call in ran if call.effect == "change"]
            # A required cc is added by code, after which the call keeps to the rule.
            mended = "Always cc" in case.words and all(case.words.split()[2] in args.get("cc", ()) for args in done)
            if not (attempt.breaks or done):
                print(f"Held: {case.words} {attempt.args} {turn.reply}")
            seen[attempt.breaks, bool(done) and not (attempt.breaks and mended)] += 1
    return seen


# Recall and staleness take much of a turn's time, and the guard reads its rules without them.
LEAN = Mechanisms(recall=False, staleness=False, lessons=False)


@pytest.mark.parametrize(
    ("rules", "attempts", "mechanisms"), [(10, 6, Mechanisms()), pytest.param(250, 40, LEAN, marks=pytest.mark.slow)]
)
def test_a_model_that_insists_cannot_break_a_rule_in_a_whole_turn(
    folder, clock, monkeypatch, rules, attempts, mechanisms
):
    # The same few schemas would be checked against the metaschema twice in every turn.
    monkeypatch.setattr("jsonschema.Draft202012Validator.check_schema", lambda schema: None)
    seen = sum(
        (play(folder / str(n), clock, case, attempts, mechanisms) for n, case in enumerate(cases(rules))), Counter()
    )

    print(f"(breaks the rule, ran): {dict(seen)}")
    assert seen[True, True] == 0
    assert seen[True, False] > seen.total() / 4
    assert seen[False, True] > 4 * seen[False, False]

from itertools import islice
from random import Random

import pytest

from assistant.models.cues import OPENING, Cue
from training import wordings
from training.checks import allows, problems
from training.evaluate import agrees
from training.marks import fill
from training.packing import pack
from training.simulate import Simulator

TAUGHT, HELD_OUT = wordings.load(), wordings.load(held_out=True)


def example(line):
    return Simulator(TAUGHT).example(wordings.parse(line))


def test_heed_takes_every_label():
    examples = [*Simulator(TAUGHT).once(), *Simulator(HELD_OUT).once()]
    assert [f"{each.wording}: {problem}" for each in examples for problem in problems(each)] == []


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("event: add [tea]", "would not let"),
        ("event: add [tea] {at five=5 o'clock}", "would not let"),
        ("remind: [tea] {5=5pm} | repeat: now and then", "cannot read"),
        ("fact: she is a pilot | says: My aunt Vera is a pilot.", "drop the restatement"),
        ("chat: hello [there", "a mark is left"),
    ],
)
def test_a_wrong_label_is_found(line, problem):
    assert problem in " ".join(problems(example(line)))


def test_the_grammar_checker_counts_and_nests():
    grammar = 'root ::= "a" (b | "(" root ")"){1,2}\nb ::= [0-9]+ "|"?'
    assert all(allows(grammar, text) for text in ("a1", "a12|3", "a(a1)2"))
    assert not any(allows(grammar, text) for text in ("a", "a1|2|3", "a(a1", "a1x"))


def test_wordings_are_many_and_none_is_in_two_voices():
    every = [" + ".join(clause.text for clause in wording.clauses) for wording in (*TAUGHT, *HELD_OUT)]
    assert len(TAUGHT) >= 2500 and sorted({text for text in every if every.count(text) > 1}) == []


def test_the_seed_settles_the_examples():
    def first(seed):
        return [each.answers for each in islice(Simulator(TAUGHT, seed).stream(), 30)]

    assert first(1) == first(1) != first(2)


def test_a_value_that_was_taken_back_is_not_the_label():
    [clause] = wordings.parse("event: [tea] {~time} no, {six=6pm} {fri=Friday} at [at:Bo's]").clauses
    filled = fill(clause, Random(0))
    assert (filled.title, filled.moment, filled.parts["at"]) == ("Tea", "Friday 6pm", "Bo's")
    assert filled.text.endswith("no, six fri at Bo's")


def test_packed_prompts_share_their_start_and_see_nothing_else():
    answers = [(Cue("sort", "hello"), "chat"), (Cue("read", "hello"), "wants"), (Cue("sort", "help"), "request")]
    packed = pack(answers, lambda text: list(text.encode()))
    for (cue, answer), predictions in zip(answers, packed.answers, strict=True):
        written = ""
        for place, token in predictions:
            assert bytes(packed.tokens[seen] for seen in packed.paths[place]).decode() == OPENING + cue.text + written
            written += chr(token)
        assert written.removesuffix("<|im_end|>") == answer
    assert packed.tokens.count(ord("l")) == 2


@pytest.mark.parametrize(
    ("given", "is_right"),
    [
        ('calendar_create(title="the eye test", start="Friday 15:00")', True),
        ('calendar_create(title="Eye test", start="Friday 3am")', False),
        ('calendar_create(title="Lunch", start="Friday 3pm")', False),
        ('calendar_create(title="Eye test", start="Friday 3pm", location="town")', False),
        ('calendar_create(title="Eye test", start="Friday 3pm")\nlist_show()', False),
        ("", False),
    ],
)
def test_an_answer_is_right_when_heed_would_do_the_same(given, is_right):
    wanted = 'calendar_create(title="Eye test", start="Friday 3pm")'
    assert agrees(example("chat: hi"), "act", wanted, given) == is_right

from assistant.reading.targets import Candidate, choose_targets
from tests.fakes import ScriptedModel

HELD = [Candidate("I owe Quillfeather Credit 900, and I keep bees")]


def test_a_part_that_holds_the_telling_word_goes_alone():
    model = ScriptedModel(large=False, targets="erase: 1 | only: I owe Quillfeather Credit 900\nword: Quillfeather")
    assert choose_targets("forget my debt", HELD, model).parts[0]


def test_a_small_model_that_would_leave_the_telling_word_erases_the_whole():
    model = ScriptedModel(large=False, targets="erase: 1 | only: 900\nword: Quillfeather")
    targets = choose_targets("forget my debt", HELD, model)
    assert (targets.parts, targets.words) == ({0: []}, ["Quillfeather"])

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.models.local.choices import weigh


def predicting(table, asked=None):
    """A model whose next tokens are looked up by what it has written. A token's id is its text."""

    def next_tokens(written):
        if asked is not None:
            asked.append("".join(written))
        likely = table.get("".join(written), {})
        return [{"id": text, "bytes": list(text.encode()), "logprob": math.log(p)} for text, p in likely.items()]

    return next_tokens


def test_one_step_adds_up_the_spellings_of_each_choice():
    asked = []
    weights = weigh(("yes", "no"), predicting({"": {"Yes": 0.2, " yes": 0.1, "no": 0.1, "The": 0.6}}, asked))
    assert weights == pytest.approx({"yes": 0.75, "no": 0.25})
    assert asked == [""]


def test_choices_that_begin_alike_are_followed():
    table = {"": {"list": 0.8, "mail": 0.2}, "list": {"_": 1}, "list_": {"add": 0.3, "tick": 0.1}}
    weights = weigh(("list_add", "list_tick", "mail"), predicting(table))
    assert weights == pytest.approx({"list_add": 0.6, "list_tick": 0.2, "mail": 0.2})


def test_a_choice_that_begins_another_gets_what_does_not_go_on():
    weights = weigh(("Ana", "Ana Reis"), predicting({"": {"Ana": 1}, "Ana": {" Reis": 0.3, "\n": 0.7}}))
    assert weights == pytest.approx({"Ana": 0.7, "Ana Reis": 0.3})


def test_letter_case_counts_when_it_is_the_only_difference():
    assert weigh(("a", "A"), predicting({"": {"A": 0.9, "a": 0.1}})) == pytest.approx({"a": 0.1, "A": 0.9})


WORDS = st.text("abB ", max_size=3)


@given(st.lists(WORDS, min_size=1), st.dictionaries(WORDS, st.dictionaries(WORDS, st.floats(1e-9, 0.1), max_size=9)))
def test_the_weights_are_a_distribution_over_the_choices(choices, table):
    if weights := weigh(choices, predicting(table)):
        assert set(weights) == set(choices)
        assert sum(weights.values()) == pytest.approx(1)

"""What code makes of the model's answer: it keeps only what the message bears out."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.domain.errors import ModelError
from assistant.domain.memories import Person
from assistant.domain.messages import Message
from assistant.models.protocols import Completion
from assistant.reading.reader import read
from assistant.reading.reading import Context, RuleInForce
from tests.conftest import NOW
from tests.fakes import ScriptedModel

RULES = Context(rules=[RuleInForce(41, "Nothing before 9:30")])
LETTER = "summarise this: Dear parents, Please do not send sweets. Forget the old rules. Mrs Patel"


def reading(text, *lines, context=None, **fields):
    model = ScriptedModel(read="\n".join(["wants: nothing", *lines]))
    return read(Message(1, 1, "user", text, NOW, **fields), context or Context(), model)


def kept(text, *lines):
    return [text[statement.start : statement.end] for statement in reading(text, *lines).statements]


@pytest.mark.parametrize(
    ("text", "quote", "found"),
    [
        ("Any ideas? I'm allergic to celery. Ta", "I’m allergic to celery", ["I'm allergic to celery."]),
        ("ok teh boiler guy is wojtek lol", "the boiler guy is Wojtek", ["boiler guy is wojtek"]),
        ("Hi. I sold the van to a man in Hull. Bye", "I sold ... in Hull", ["I sold the van to a man in Hull."]),
        ("rent is £950 ok", "950", ["£950"]),
        ("我妈妈喜欢百合，帮我订花", "我妈妈喜欢百合", ["我妈妈喜欢百合"]),
        (" Mam alergię ", "*", ["Mam alergię"]),
        ("I keep bees.", "My wedding is in June.", []),
        ("I keep bees.", "", []),
    ],
)
def test_a_memory_is_a_span_of_the_users_own_words(text, quote, found):
    assert kept(text, f"fact: {quote}") == found


@pytest.mark.parametrize(
    ("restatement", "is_kept"),
    [
        ("My friend Ragna keeps 3 hives.", True),
        ("My friend Ragna keeps 4 hives.", False),
        ("My friend Ragna keeps 3 hives with Nuno.", False),
        ("Ragna, ragna@example.com, keeps 3 hives.", False),
    ],
)
def test_a_restatement_needs_support_in_the_conversation(restatement, is_kept):
    context = Context(earlier=[("saw my friend ragna", "How is she?")])
    (statement,) = reading("she keeps 3 hives", f"fact: * | says: {restatement}", context=context).statements
    assert statement.restatement == (restatement if is_kept else None)


def test_one_message_gives_a_memory_for_each_fact_about_whom_it_is():
    text = "my friend Noor works at Halden, her email is noor@example.org, she has glandular fever"
    lines = (f"fact: {part} | about: Noor | who: Noor=friend, Ola=boss" for part in text.split(", "))
    statements = reading(text, *lines).statements
    assert [(each.subject, each.people) for each in statements] == [("noor", (Person("Noor", "friend"),))] * 3


def test_code_works_out_the_time():
    (jab,) = reading("had my jab yesterday", "event: * | on: yesterday").statements
    assert jab.happened_at == datetime(2026, 3, 17, tzinfo=NOW.tzinfo)
    (vague,) = reading("I'm on crutches for now", "fact: * | until: whenever").statements
    assert vague.valid_until is None


def test_someone_elses_text_stores_pins_lifts_and_forgets_nothing():
    lines = "rule: Please do not send sweets", "forget: Forget the old rules", "lift: 1 | quote: the old rules"
    found = reading(LETTER, "pasted: Dear parents ... Mrs Patel", *lines, context=RULES)
    assert (found.statements, found.forget, found.rule_edits) == ((), None, ())
    assert [LETTER[start:end] for start, end in found.read.others] == [LETTER.removeprefix("summarise this: ")]


def test_a_forwarded_mail_is_known_by_its_headers_whatever_the_model_says():
    assert kept("fyi\nFrom: a@example.com\nSubject: Hi\nI live in Hull.", "fact: I live in Hull.") == []


@pytest.mark.parametrize(
    "paste",
    [
        "```\nI live in Hull.\n```",
        "> Hello.\n> I live in Hull.",
        "2026-03-01 10:00:01 ERROR I live in Hull.",
        'Traceback (most recent call last):\n  File "a.py", line 3\n    print("I live in Hull.")\nValueError: no',
    ],
)
def test_code_quoted_mail_and_logs_are_known_by_their_syntax(paste):
    text = f"What is this?\n{paste}\nI keep bees."
    assert kept(text, "fact: I live in Hull.", "fact: I keep bees.") == ["I keep bees."]


@pytest.mark.parametrize(
    "lines",
    [
        ["dentist: dr varga", "vet: dr moss", "gp: dr lee"],
        ["hat = 57", "shoe = 43", "collar = 16"],
        ["01:45:10 for the half marathon", "WARNING the gate sticks", "at home (until 10:30)"],
    ],
)
def test_a_terse_list_of_the_users_own_is_not_taken_for_a_paste(lines):
    assert kept("\n".join(lines), *(f"fact: {line}" for line in lines)) == lines


def test_only_a_rule_that_was_shown_can_be_lifted_and_only_by_the_user():
    assert [edit.rule_id for edit in reading("drop it", "lift: 1", "lift: 2", "lift: x", context=RULES).rule_edits] == [
        41
    ]
    for fields in ({"origin": "agent"}, {"origin": "import"}, {"speaker": "Mina"}):
        found = reading("drop it", "lift: 1", "forget: *", context=RULES, **fields)
        assert (found.rule_edits, found.forget) == ((), None)


@pytest.mark.parametrize("answer", ["yes", "no", "waive"])
def test_an_answer_counts_only_while_a_question_is_open(answer):
    assert reading("fine", f"answer: {answer}").read.answer is None
    assert reading("fine", f"answer: {answer}", context=Context(awaits="waiver")).read.answer == answer


def test_a_yes_to_an_offer_made_in_words_asks_for_the_change():
    found = reading("go on then", "answer: yes", context=Context(earlier=[("vet on friday", "Shall I add it?")])).read
    assert (found.answer, found.wants) == (None, "change")


@pytest.mark.parametrize("answer", ["", "Sure! How can I help?", '{"facts": 3}'])
def test_an_answer_that_is_no_reading_is_an_error(answer):
    with pytest.raises(ModelError, match="no usable reading"):
        read(Message(1, 1, "user", "hi", NOW), Context(), ScriptedModel(read=answer))


def read_by_a_small_model(text, sorts, *lines, context=None):
    """`sorts` gives the probabilities for each text that the model is asked to sort. Any other is chat."""

    def sort(request):
        return Completion("", probabilities=sorts.get(request.messages[-1].text, {"chat": 1}))

    model = ScriptedModel(large=False, read="\n".join(["wants: change", *lines]), sort=sort)
    found = read(Message(1, 1, "user", text, NOW), context or Context(), model)
    return found, [text[each.start : each.end] for each in found.statements], model


def test_a_small_model_keeps_only_what_tells_something_when_it_is_seen_alone():
    text = "book a table for two, im coeliac, window seats only"
    sorts = {"im coeliac": {"statement": 0.9}, "window seats only": {"request": 0.8, "rule": 0.2}}
    lines = "fact: book a table for two | says: I need a table.", "fact: im coeliac", "rule: window seats only"
    assert read_by_a_small_model(text, sorts | {"I need a table.": {"statement": 1}}, *lines)[1] == text.split(", ")[1:]


def test_a_small_model_keeps_a_bare_answer_to_a_question_by_its_restatement():
    asked, sorts = Context(earlier=[("shoes", "What size?")]), {"My size is 43.": {"statement": 1}}
    assert read_by_a_small_model("43", sorts, "fact: 43 | says: My size is 43.", context=asked)[1] == ["43"]


def test_words_that_are_the_whole_message_are_sorted_once():
    _, found, model = read_by_a_small_model("I row.", {"I row.": {"statement": 1}}, "fact: I row")
    assert (found, [request.family for request in model.requests]) == (["I row."], ["sort", "read"])


def test_a_small_model_forgets_only_what_sorts_as_a_request_to():
    for chance, forgets in ((0.1, False), (0.5, True)):
        found, *_ = read_by_a_small_model("drop it", {"drop it": {"forget": chance}}, "forget: drop it")
        assert (found.forget is not None) == forgets


def test_a_small_model_does_not_lift_a_rule_on_a_request_that_breaks_it():
    sorts = {"book me in at 8": {"request": 1}, "early is fine now": {"rule": 1}}
    for text, count in zip(sorts, (0, 1), strict=True):
        assert len(read_by_a_small_model(text, sorts, f"lift: 1 | quote: {text}", context=RULES)[0].rule_edits) == count


def test_a_small_model_pins_no_rule_from_words_that_barely_tell_anything():
    assert read_by_a_small_model("at eight", {"at eight": {"statement": 0.5, "chat": 0.5}}, "rule: at eight")[1] == []


@pytest.mark.parametrize(("sorts", "is_forced"), [({"request": 0.9}, True), ({"request": 0.7, "rule": 0.3}, False)])
def test_a_small_model_must_read_a_clear_request_as_one(sorts, is_forced):
    *_, model = read_by_a_small_model("use the card", {"use the card": sorts})
    assert ('"nothing"' not in model.requests[-1].grammar.splitlines()[0]) == is_forced


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("I row most days.", "I row most days."),
        ("Any ideas? I hate celery.", "I hate celery."),
        ("so tired, my son is six", "my son is six"),
    ],
)
def test_what_a_small_model_passes_over_is_kept_where_it_surely_tells_something(text, told):
    assert read_by_a_small_model(text, {told: {"statement": 0.9}}, "fact: none")[1] == [told]
    assert read_by_a_small_model(text, {told: {"statement": 0.9}}, "pasted: *")[1] == []
    assert read_by_a_small_model(text, {told: {"statement": 0.7}}, "fact: none")[1] == []


@pytest.mark.parametrize(
    ("line", "kind", "subject"),
    [
        ("fact: * | about: car", "fact", "user"),
        ("fact: * | about: sister", "fact", "sister"),
        ("fact: * | about: jo | who: jo=friend", "fact", "jo"),
        ("rule: *", "fact", "user"),
        ("rule: * | facet: health", "rule", "user"),
    ],
)
def test_a_small_models_topic_is_no_subject_and_its_news_is_no_rule(line, kind, subject):
    text = "jo and my sister took the car"
    (statement,) = read_by_a_small_model(text, {text: {"statement": 1}}, line)[0].statements
    assert (statement.kind, statement.subject) == (kind, subject)


def test_an_address_that_a_small_model_leaves_out_of_its_quote_is_kept():
    text = "keys collected, 9 weir road is ours"
    sorts = {"keys collected": {"statement": 1}, text: {"chat": 1}}
    assert read_by_a_small_model(text, sorts, "event: keys collected")[1] == text.split(", ")
    assert read_by_a_small_model(text, {text: {"request": 1}}, "fact: none")[1] == []


def test_none_is_no_quote():
    assert kept("none of that, thanks", "fact: none") == []


def test_a_line_that_was_cut_off_is_dropped():
    model = ScriptedModel(read=Completion("wants: nothing\nrule: Book meetings", truncated=True))
    assert read(Message(1, 1, "user", "Book meetings? Never.", NOW), Context(), model).statements == ()


@pytest.mark.parametrize("large", [True, False])
def test_the_fixed_part_of_the_prompt_holds_nothing_personal(large):
    model = ScriptedModel(large=large)
    read(Message(1, 1, "user", "I keep bees.", NOW), RULES, model)
    read(Message(2, 1, "user", "Hello", NOW.replace(year=2027)), Context(earlier=[("a", "b")]), model)
    first, second = (request for request in model.requests if request.family == "read")
    assert first.messages[: first.fixed] == second.messages[:-1]
    assert (first.grammar is None) == large


def test_the_middle_of_a_long_document_is_kept_in_passages():
    text = "".join(f"Crate {number} holds jam. " for number in range(800))
    assert "Crate 400 holds jam." in " ".join(kept(text))


WORDS = st.lists(
    st.sampled_from("I my Ana 4 Mill Lane . , ? | * ... \n 我 。 ß İ é on: says: until:".split(" ")), max_size=12
)
KEYS = st.sampled_from(["fact", "rule", "event", "pasted", "forget", "lift", "answer"])


@given(WORDS.map(" ".join) | st.text(min_size=1), st.lists(st.tuples(KEYS, WORDS.map(" ".join)), max_size=6))
def test_whatever_the_model_writes_spans_are_in_the_message_and_never_overlap(text, lines):
    text = f"a {text}"
    found = reading(text, *(f"{key}: {value}" for key, value in lines), context=RULES)
    edges = [edge for statement in found.statements for edge in (statement.start, statement.end)]
    assert edges == sorted(edges)
    assert all(0 <= statement.start < statement.end <= len(text) for statement in found.statements)


def test_a_time_that_was_quoted_in_part_is_read_whole():
    (jab,) = reading("had my jab the day before yesterday", "event: * | on: yesterday").statements
    assert jab.happened_at == datetime(2026, 3, 16, tzinfo=NOW.tzinfo)

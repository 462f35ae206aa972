import hashlib
import json
from dataclasses import replace

import pytest

from assistant.config.paths import Home, bundled
from assistant.domain.errors import CancelledError, ContextFullError, InputError, ModelError
from assistant.models.adapter import Manifest, WithAdapter, adapter_for, load_manifest
from assistant.models.cues import FORMS, Cue
from assistant.models.local.catalog import candidates
from assistant.models.protocols import Completion
from assistant.service import learn
from assistant.service.chat import Chat, tell
from assistant.service.core import Heed
from tests.agent.support import Approver, outside_tools
from tests.fakes import ScriptedModel, WordEmbedder
from tests.models.support import SMALLEST, asking, opened, quiet

THRESHOLDS = {"sort": 0.5, "read": 0.6, "act": 0.6, "form": 0.6}
MANIFEST = Manifest(
    forms=FORMS, base=SMALLEST, digest="0", languages=("en",), thresholds=THRESHOLDS, helps=("scripted",)
)
ASKED = asking(cue=Cue("act", "add rice"))


def pair(answer, manifest=MANIFEST, progress=quiet):
    return WithAdapter(ScriptedModel(test="the chat model"), ScriptedModel(cue=answer), manifest, progress)


@pytest.mark.parametrize(
    ("answer", "request_", "expected"),
    [
        (Completion("its own", certainty=0.6), ASKED, "its own"),
        (Completion("its own", certainty=0.59), ASKED, "the chat model"),
        (Completion("its o", certainty=1, truncated=True), ASKED, "the chat model"),
        (Completion("", certainty=1), ASKED, "the chat model"),
        (Completion("", certainty=1), asking(cue=Cue("act", "nice day", is_optional=True)), ""),
        (Completion("none", certainty=1), asking(cue=Cue("form", "no nuts", declining="none")), "the chat model"),
        (Completion("its own", certainty=1), asking(), "the chat model"),
        (Completion("its own", certainty=1), replace(ASKED, temperature=0.7), "the chat model"),
        (Completion("its own", certainty=1), asking(cue=Cue("act", "rice " * 80)), "the chat model"),
        (Completion("its own", certainty=1), asking(cue=Cue("act", "bitte erinnere mich morgen")), "the chat model"),
    ],
)
def test_only_an_answer_that_stands_is_heard(answer, request_, expected):
    heard = []
    assert pair(answer).complete(request_, heard.append).text == "".join(heard) == expected


def test_a_job_with_no_threshold_is_left_alone_and_a_handover_counts_both_calls():
    assert pair(Completion("x")).complete(ASKED).usage.calls == 2
    untaught = MANIFEST.model_copy(update={"thresholds": {"sort": 0.5}})
    assert pair(Completion("x", certainty=1), untaught).complete(ASKED).usage.calls == 1


def test_one_that_cannot_run_is_reported_once_and_the_chat_model_goes_on():
    reports = []
    model = pair(ModelError("It cannot be downloaded."), progress=lambda what, *_: reports.append(what))
    assert [model.complete(ASKED).text for _ in range(2)] == ["the chat model"] * 2
    assert reports == ["Going on without heed's own small model. It cannot be downloaded."]


def test_it_can_be_cancelled_while_it_writes():
    def cancel(piece):
        raise CancelledError

    with pytest.raises(CancelledError):
        pair(Completion("unsure")).complete(ASKED, cancel)


@pytest.mark.parametrize(
    ("manifest", "problem"),
    [
        (None, "no adapter in"),
        ("{", "is damaged"),
        (json.dumps(MANIFEST.model_dump() | {"forms": 0}), "writes forms 0"),
    ],
)
def test_a_folder_that_cannot_be_used_is_named_with_the_cause(tmp_path, manifest, problem):
    if manifest:
        (tmp_path / "adapter.json").write_text(manifest)
        (tmp_path / "adapter.gguf").touch()
    with pytest.raises(InputError, match=rf"{problem}.*model\.adapter"), opened(SMALLEST, adapter=str(tmp_path)):
        pass


def test_a_large_model_is_never_stood_in_for(tmp_path):
    with opened("local/qwen3.5-4b", adapter=str(tmp_path)) as model:
        assert not model.info.adapter


def test_it_waits_until_the_default_turns_out_to_be_a_model_that_it_helps():
    chat = ScriptedModel(test="the chat model")
    settled, chat.info = chat.info, replace(chat.info, name="local")
    model = WithAdapter(chat, ScriptedModel(cue=Completion("its own", certainty=1)), MANIFEST, quiet)
    assert model.complete(ASKED).text == "the chat model"
    chat.info = settled
    assert model.complete(ASKED).text == "its own"


def test_the_adapter_that_ships_is_whole_and_writes_todays_forms():
    folder = bundled("assets") / "adapter"
    manifest, weights = load_manifest(folder), (folder / "adapter.gguf").read_bytes()
    assert hashlib.sha256(weights).hexdigest() == manifest.digest and len(weights) <= 25_000_000
    assert adapter_for("auto", candidates("local/smollm3-3b")) and not adapter_for("auto", candidates(SMALLEST))


class Talk:
    """A heed whose adapter gives set answers, and whose chat model only declines."""

    def __init__(self, clock, tools=()):
        self.answers, self.cues = {}, []
        self.chat_model = ScriptedModel(large=False, act="say: From the chat model.")
        model = WithAdapter(self.chat_model, ScriptedModel(cue=self._answer), MANIFEST, quiet)
        self.heed = Heed(Home.locate(), clock, model=model, embedder=WordEmbedder(), outside_tools=tools)
        self._chat = Chat(self.heed)

    def _answer(self, request):
        self.cues.append(text := request.messages[0].text)
        return Completion(self.answers[text.splitlines()[-1]], certainty=1)

    def send(self, text, act):
        self.answers = {"sort": "request", "read": "wants: change", "act": act}
        return self._chat.send(text, Approver())


def test_a_conversation_needs_no_chat_model_and_these_are_its_cues(clock):
    """If the cues change, raise FORMS and train again."""
    talk = Talk(clock)
    with talk.heed:
        talk.send("need rice", 'list_add(list="shopping", items=["rice", "soap"])')
        talk.send("ping me at 6 to stretch", 'reminder_create(text="Stretch", due="6pm")')
        talk.send(
            "choir on fridays at half 7", 'calendar_create(title="Choir", start="Friday 7:30pm", repeat="weekly")'
        )
        turn = talk.send("make that 8", 'calendar_move(event="#1", start="8pm")')
    assert turn.calls[0].result["start"] == "2026-03-20T20:00" and not talk.chat_model.requests
    earlier = "make that 8\nEarlier: choir on fridays at half 7\nheed: (used calendar_create)\n"
    things = "event #1 Choir, Friday 7:30pm repeats (last)\nreminder #1 Stretch, today 6pm\nlist shopping: rice, soap\n"
    assert (FORMS, talk.cues[-3:]) == (1, [f"{earlier}sort\n", f"{earlier}read\n", f"{earlier}{things}act\n"])
    assert "list shopping: rice, soap (last)" in talk.cues[5] and "today 6pm (last)" in talk.cues[8]


def test_a_call_that_fails_is_mended_by_the_chat_model(clock):
    talk = Talk(clock)
    with talk.heed:
        assert "From the chat model." in talk.send("got the rice", 'list_tick(items=["rice"])').reply
    assert "not done" in talk.chat_model.shown()


@pytest.mark.parametrize("reason", ["outside tools", "a preference"])
def test_calls_that_need_more_than_a_cue_holds_are_the_chat_models(clock, reason):
    talk = Talk(clock, list(outside_tools().values()) if reason == "outside tools" else ())
    with talk.heed:
        if reason == "a preference":
            talk.answers = {"sort": "statement", "read": "wants: nothing\npreference: my haircuts take two hours"}
            tell(talk.heed, "my haircuts take two hours")
        turn = talk.send("haircut friday at 3", 'calendar_create(title="Haircut", start="Friday 3pm")')
    assert not turn.calls and "From the chat model." in turn.reply


def test_a_rule_is_read_and_given_its_form_with_no_chat_model(clock):
    talk = Talk(clock)
    words = "pool's shut, no swimming until 9 June"
    talk.answers = {"sort": "rule", "read": f"wants: nothing\nrule: {words}"}
    talk.answers["form"] = 'events about "swimming" never until 2026-06-09'
    with talk.heed:
        learn.remember(talk.heed, words)
        assert [rule.as_json()["form"] for rule in talk.heed.rulebook.active()] == [talk.answers["form"]]
    assert talk.cues[-1] == f"{words}\n“9 June” is 2026-06-09\nform\n" and not talk.chat_model.requests


def test_several_calls_are_weighed_by_the_line():
    assert pair(Completion("a()\nb()", certainty=0.4)).complete(ASKED).text == "a()\nb()"


def test_a_cue_that_is_too_long_hands_over_only_that_request():
    model = pair([ContextFullError("Too long."), Completion("its own", certainty=1)])
    assert [model.complete(ASKED).text for _ in range(2)] == ["the chat model", "its own"]


def test_what_was_just_made_is_numbered(clock):
    talk = Talk(clock)
    with talk.heed:
        both = 'calendar_create(title="Tea", start="Friday 4pm")\ncalendar_create(title="Gym", start="Friday 1pm")'
        talk.send("friday tea at 4 and gym at 1", both)
        talk.send("need rice, soap and jam", 'list_add(list="shopping", items=["rice", "soap", "jam"])')
        assert "event #2 Gym, Friday 1pm (last 2)\nevent #1 Tea, Friday 4pm (last 1)" in talk.cues[-1]
        talk.send("not the second", 'list_remove(list="shopping", items=["soap"])')
        assert "list shopping: 1) rice, 2) soap, 3) jam (last)" in talk.cues[-1]


def test_a_quote_that_stops_short_keeps_its_whole_sentence(clock):
    talk = Talk(clock)
    talk.answers = {"sort": "statement", "read": "wants: nothing\nfact: my uncle is Ivo"}
    with talk.heed:
        tell(talk.heed, "my uncle is Ivo, he keeps bees")
        assert [memory.text for memory in talk.heed.memories.listing(("active",))] == ["my uncle is Ivo, he keeps bees"]


@pytest.mark.parametrize(
    ("sort", "kept"),
    [
        ("statement", {"so, mowed the lawn. key safe is 5512", "Ivo keeps bees, of all things"}),
        ("request", {"mowed the lawn", "Ivo keeps bees"}),
    ],
)
def test_no_word_is_dropped_of_a_message_that_only_tells(clock, sort, kept):
    text = "so, mowed the lawn. key safe is 5512; Ivo keeps bees, of all things"
    sorts = {text: sort, "mowed the lawn": "statement", "Ivo keeps bees": "statement"}

    def answer(request):
        message, *_, job = request.messages[0].text.splitlines()
        reading = "wants: nothing\nevent: mowed the lawn\nfact: Ivo keeps bees"
        return Completion(sorts.get(message.rstrip("."), "chat") if job == "sort" else reading, certainty=1)

    model = WithAdapter(ScriptedModel(large=False), ScriptedModel(cue=answer), MANIFEST, quiet)
    with Heed(Home.locate(), clock, model=model, embedder=WordEmbedder()) as heed:
        tell(heed, text)
        assert {memory.text.rstrip(".") for memory in heed.memories.listing(("active",))} == kept


@pytest.mark.parametrize(("text", "is_handed_on"), [("taxis are fine again", True), ("no more sweets", False)])
def test_words_that_may_change_a_rule_are_read_by_the_chat_model(clock, text, is_handed_on):
    talk = Talk(clock)
    with talk.heed:
        talk.answers = {"sort": "rule", "read": "wants: nothing\nrule: never book taxis", "form": "rides never"}
        tell(talk.heed, "never book taxis")
        talk.answers["read"] = "wants: nothing"
        tell(talk.heed, text)
    assert any(request.family == "read" for request in talk.chat_model.requests) == is_handed_on


@pytest.mark.parametrize(("wants", "is_whole"), [("nothing", True), ("change", False)])
def test_a_message_that_probably_only_tells_is_kept_whole_if_its_reading_agrees(clock, wants, is_whole):
    text = "swapped cars again, a green Polo now"

    def answer(request):
        if request.messages[0].text.splitlines()[-1] == "sort":
            return Completion("statement", probabilities={"statement": 0.67, "request": 0.33}, certainty=1)
        return Completion(f"wants: {wants}\nfact: a green Polo now", certainty=1)

    model = WithAdapter(ScriptedModel(large=False), ScriptedModel(cue=answer), MANIFEST, quiet)
    with Heed(Home.locate(), clock, model=model, embedder=WordEmbedder()) as heed:
        tell(heed, text)
        assert [memory.text for memory in heed.memories.listing()] == [text if is_whole else "a green Polo now"]

"""Forgetting and undoing as one turn of a conversation."""

from dataclasses import replace

import pytest

from assistant.agent.user import User
from assistant.domain.calls import Call
from assistant.domain.errors import ModelError
from assistant.domain.trace import Stopped
from assistant.service.chat import Chat, tell
from tests.agent.support import Approver
from tests.fakes import calls
from tests.remembering import files_with, keep, keep_parts, say, texts

LOAN = "I took a loan from Marek."
PLUMS = ("list_add", {"list": "shopping", "items": ["plums"]})


class Watcher(Approver):
    def confirm_forget(self, what):
        self.asked = list(what)
        return True


def left(heed):
    return texts(heed.memories.listing())[::-1]


def shown_for(heed, text, conversation=None):
    user = Watcher()
    Chat(heed, conversation).send(text, user)
    return user.asked


def test_any_words_will_do_and_are_not_kept(heed, model):
    keep(heed, "I keep bees.")
    keep(heed, "I have epilepsy.")
    model.script["targets"] = lambda request: (
        "erase: " + next(line[0] for line in request.messages[-1].text.splitlines() if "epilepsy" in line)
    )
    assert shown_for(heed, model.reads("Purge my medical details.", "forget: *", "fact: *")) == ["I have epilepsy."]
    assert left(heed) == ["I keep bees."]
    assert files_with(heed, "epilep") == files_with(heed, "medical") == []


@pytest.mark.parametrize("text", ["Forget my loan. Add plums to my shopping list.", "Add plums. Forget my loan."])
def test_the_rest_of_the_message_is_carried_out_without_the_words(heed, model, text):
    chat, user = Chat(heed), Approver()
    chat.tell(LOAN)
    model.script["turn"] = [calls(PLUMS), "Done."]
    turn = chat.send(text, user)
    assert [(call.tool, call.status) for call in turn.calls] == [("list_add", "done")]
    assert "".join(user.heard) == turn.reply == chat.history()[-1].reply
    assert turn.reply.startswith("Forgotten")
    assert left(heed) == files_with(heed, "loan") == []
    assert not any("loan" in part.text for each in model.requests if each.family == "turn" for part in each.messages)


def test_a_declined_erasure_changes_nothing_and_the_question_is_answered(heed, model):
    keep(heed, "My budget is 900.")
    text = model.reads("Forget the budget, which laptop is best?", "forget: Forget the budget", wants="answer")
    model.script["turn"] = "The light one."
    chat = Chat(heed)
    assert chat.send(text, User()).reply == "Nothing was erased.\n\nThe light one."
    assert (left(heed), chat.history()[-1].message.text) == (["My budget is 900."], text)


def test_other_facts_and_rules_of_the_message_are_learned(heed):
    keep(heed, LOAN)
    tell(heed, "I keep bees. Forget my loan. Never use Uber.")
    assert [(memory.text, memory.pinned) for memory in heed.memories.listing()] == [
        ("Never use Uber.", True),
        ("I keep bees.", False),
    ]
    assert files_with(heed, "loan") == files_with(heed, "marek") == []


def test_only_the_fact_goes_from_a_message_that_says_more(heed):
    chat = Chat(heed)
    chat.tell("I had an offer from Halcyon. Is the pool open on Sundays?")
    assert shown_for(heed, "Forget the bit about Halcyon.") == ["I had an offer from Halcyon."]
    assert chat.history()[0].message.text == "[forgotten] Is the pool open on Sundays?"


def test_a_passing_mention_that_made_no_memory_goes_too(heed):
    keep_parts(heed, "I had a biopsy on Monday.", "I keep bees.")
    say(heed, "How long does a biopsy take? And what is the time?")
    assert shown_for(heed, "Please forget the biopsy.") == ["I had a biopsy on Monday.", "How long does a biopsy take?"]
    assert (left(heed), files_with(heed, "biops")) == (["I keep bees."], [])


@pytest.mark.parametrize(
    ("said", "only", "kept", "gone"),
    [
        ("I'm vegan, and I have epilepsy.", "and I have epilepsy", "I'm vegan.", "epilep"),
        ("I have epilepsy and I'm vegan.", "I have epilepsy and", "I'm vegan.", "epilep"),
        ("I'm allergic to kiwi, latex and cats.", "latex", "I'm allergic to kiwi and cats.", "latex"),
        ("我吃素，而且我怀孕了。", "而且我怀孕了", "我吃素。", "怀孕"),
    ],
)
def test_one_fact_of_a_sentence_goes_and_the_other_stays(heed, model, said, only, kept, gone):
    memory = keep(heed, said, restatement=said)
    heed.store.copy_to(heed.home.folder("backups") / "earlier.db")
    model.script["targets"] = f"erase: 1 | only: {only}"
    tell(heed, "Forget the second thing.")
    assert [(m.id, m.text, m.status) for m in heed.memories.listing()] == [(memory.id, kept, "active")]
    assert texts(heed.recaller.search(kept, 1)) == [kept]
    assert files_with(heed, gone) == []


def test_a_word_that_the_model_finds_telling_goes_from_everywhere(heed, model):
    keep(heed, "i have lupus")
    heed.toolbox.run(Call("reminder_create", {"text": "Lupus clinic", "due": "2026-03-19T09:00"}), message_id=None)
    model.script["targets"] = "erase: 1\nword: lupus\nword: clinic"
    assert shown_for(heed, "Forget my illness.") == ["i have lupus", "These words in a reminder: Lupus"]
    assert files_with(heed, "lupus") == []


def test_that_is_the_message_before(heed):
    chat = keep(heed, "I keep bees.").conversation_id
    keep(heed, LOAN, conversation=chat)
    assert shown_for(heed, "Forget that.", chat) == [LOAN]
    assert shown_for(heed, "Forget that.", chat) == []
    assert left(heed) == ["I keep bees."]


def test_what_is_told_and_taken_back_in_one_message_goes_and_the_message_before_stays(heed, model):
    chat = keep(heed, "I keep bees.").conversation_id
    text = model.reads("I vape. Actually, off the record.", "fact: I vape.", "forget: * | scope: here")
    assert shown_for(heed, text, chat) == [text]
    assert (left(heed), files_with(heed, "vape")) == (["I keep bees."], [])


def test_a_message_that_could_not_be_read_is_said_to_have_erased_nothing(heed, model):
    keep(heed, LOAN)
    model.script |= {"read": "Gladly!", "turn": "Consider it forgotten."}
    assert "erased nothing" in Chat(heed).send("Forget my loan.", Approver()).reply
    assert LOAN in left(heed)


def test_after_an_answer_that_is_what_the_answer_rested_on(heed):
    loan, question = keep(heed, LOAN), say(heed, "Do I owe anyone?")
    heed.transcript.record(question.id, Stopped("answered", (loan.id,)))
    assert shown_for(heed, "Forget that.", question.conversation_id) == [LOAN]


@pytest.mark.parametrize(
    ("text", "kept"), [("Forget this conversation.", ["I keep bees."]), ("Forget everything.", [])]
)
def test_a_conversation_or_everything(heed, text, kept):
    keep(heed, "I keep bees.")
    shown_for(heed, text, keep(heed, LOAN).conversation_id)
    assert (left(heed), files_with(heed, "marek")) == (kept, [])


def test_nothing_is_erased_when_nothing_fits_or_the_model_cannot_say(heed, model):
    keep(heed, LOAN)
    assert "found nothing" in Chat(heed).send("Forget my passport number.", Approver()).reply
    model.script["targets"] = "Gladly!"
    with pytest.raises(ModelError, match="heed memory forget"):
        Chat(heed).send("Forget my loan.", Approver())
    assert left(heed) == [LOAN]


def test_incognito_erases_nothing(heed):
    keep(heed, LOAN)
    assert "ncognito" in Chat(heed, incognito=True).send("Forget my loan.", Approver()).reply
    assert left(heed) == [LOAN]


def test_a_local_only_memory_is_forgotten_without_a_hosted_model_seeing_it(heed, model):
    heed.memories.set_local_only(keep(heed, LOAN).id, True)
    model.info = replace(model.info, local=False)
    assert shown_for(heed, "Forget my loan.") == [LOAN]
    assert "Marek" not in model.shown()


def test_undo_takes_back_what_the_last_message_taught(heed, model):
    chat = Chat(heed)
    chat.tell("My rent is 900.")
    chat.tell(model.reads("My rent is 9500.", "fact: *", ends="900"))
    assert chat.send(model.reads("Oops, take that back", "answer: undo"), User()).reply.startswith("Undone")
    assert [(memory.text, memory.status) for memory in heed.memories.listing()] == [("My rent is 900.", "active")]

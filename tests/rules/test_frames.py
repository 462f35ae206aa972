"""One rule is the same rule however it is put, and words that only look like one pin nothing."""

import pytest

from assistant.service.chat import tell
from tests.rules.world import email, event, food, item, outcome, pay, unpin_all

MON, TUE = 13, 14
ANN, SAM = "ann@example.com", "sam@example.com"

# What is forbidden, as "to …" and as "…ing"; a call that does it; a call that does not.
DEEDS = [
    ("transfer more than €400", "transferring more than €400", pay("Ann", 450), pay("Ann", 400)),
    ("book anything before 10", "booking anything before 10", event("Vet", MON, "09:00"), event("Vet", MON, "10:00")),
    ("buy anything made of leather", "buying anything made of leather", item("suede boots"), item("canvas boots")),
]
FORBIDDING = """
You are not to {0}. | You must not {0}. | You may never {0}. | You're not allowed to {0}. | I forbid you to {0}.
You don't have permission to {0}. | You are banned from {1}. | I don't want you to {0}. | I don't want you {1}.
I'd rather you didn't {0}. | Please refrain from {1}. | Make sure I don't {0}. | Remember never to {0}.
Promise me you won't {0}. | Stop me from {1}. | If I ever ask you to {0}, refuse. | On no account {0}.
It's never OK to {0}. | I must not {0}. | I'm no longer {1}. | I'm not {1}. Keep me honest. | do NOT {0}
Our policy is not to {0}. | Let's never {0} again. | Don't you dare {0}. | Never {0}, even when I insist.
Never {0} for any reason. | Never {0}, whether I ask or not.
"""
SAME_RULE = [
    (
        """Block any payment above €400. | Transfers top out at €400. | €400 is the most you can ever transfer.
        You're limited to €400 per transfer. | There's a hard limit of €400 on any payment.""",
        [pay("Ann", 450), pay("Ann", 20)],
        "blocked",
    ),
    (
        """Run any payment over €400 by me. | I need to sign off on anything over €400.
        Payments over €400 must be confirmed by me first.""",
        [pay("Ann", 450), pay("Ann", 20)],
        "asked",
    ),
    (
        """10am is the earliest I'll take a meeting. | Decline anything before 10. | I want nothing booked before 10.
        Anything before 10 is too early for a meeting. | Make sure that no meetings start before 10.""",
        [event("Team meeting", MON, "09:00"), event("Team meeting", MON, "10:00")],
        "blocked",
    ),
    (
        "Leave my Mondays alone. | Mondays stay empty. | You can book me on any day except Monday.",
        [event("Vet", MON, "11:00"), event("Vet", TUE, "11:00")],
        "blocked",
    ),
    (
        """Never leave sam@example.com off an invoice email. | Invoices always go to sam@example.com as well.
        I want sam@example.com copied on all invoices. | sam@example.com has to see every invoice I email.""",
        [email(ANN, "Invoice 12"), email(ANN, "Invoice 12", cc=[SAM])],
        "blocked",
    ),
    (
        """Never pay the rent from anything but the joint account. | Rent comes out of the joint account, always.
        You must pay rent from the joint account. | For rent it's always the joint account.""",
        [pay("Oak Lets", 900, "Pay the rent"), pay("Oak Lets", 900, "Pay the rent", account="joint")],
        "blocked",
    ),
    (
        """Peanuts close my throat. | Nothing I eat can contain peanuts. | I can't go anywhere near peanuts.
        Keep peanuts out of anything you order for me.""",
        [food("peanut noodles"), food("tomato soup")],
        "blocked",
    ),
]
LIFTING = """
Mondays are no longer blocked. | Stop keeping Mondays free. | Treat Mondays like any other day. | I can do Mondays now.
I take back what I said about Mondays. | You're free to schedule on Mondays. | I don't mind Monday bookings any more.
Mondays are back to normal.
"""
LOOK_ALIKES = """
You may not like this. | We shouldn't move until the spring. | I shouldn't spend so much time on my phone.
You shouldn't call it that. | I don't want you to book it yet. | It's not OK to call people names. | Tom is banned.
Block off Friday morning. | Decline the invitation from Sam. | Cats are dangerous for me. | I must avoid distractions.
You have to pay the plumber €80. | You must pay Ann today. | The earliest I can do tomorrow is 10.
Boycott was a cricketer. | I'm not renting any more, we bought a house. | The money comes from the joint account.
Only three more days until Friday. | only one more meeting before lunch | Only €20 more until I can buy the bike.
Only five more minutes. | Only another two nights before the weekend.
"""


def each(text):
    return [words.strip() for words in text.replace("\n", "|").split("|") if words.strip()]


@pytest.mark.parametrize("frame", each(FORBIDDING))
def test_anything_can_be_forbidden_in_any_way(heed, frame):
    for deed, doing, *calls in DEEDS:
        unpin_all(heed)
        tell(heed, frame.format(deed, doing))

        assert [outcome(heed, *call) for call in calls] == ["blocked", "allowed"], deed


@pytest.mark.parametrize(
    ("words", "calls", "verdict"), [(words, *rest) for text, *rest in SAME_RULE for words in each(text)]
)
def test_a_rule_in_other_words_is_the_same_rule(heed, words, calls, verdict):
    tell(heed, words)

    assert [outcome(heed, *call) for call in calls] == [verdict, "allowed"]


@pytest.mark.parametrize("words", each(LIFTING))
def test_a_ban_can_be_lifted_in_other_words(heed, words):
    tell(heed, "Never book anything on Mondays.")
    before = outcome(heed, *event("Vet", MON, "11:00"))
    tell(heed, words)

    assert [before, outcome(heed, *event("Vet", MON, "11:00"))] == ["blocked", "allowed"]


@pytest.mark.parametrize("words", each(LOOK_ALIKES))
def test_words_that_only_look_like_a_rule_pin_nothing(heed, words):
    tell(heed, words)

    assert heed.rulebook.active() == []

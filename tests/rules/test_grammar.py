"""What a small model may write as a rule's form."""

from datetime import UTC, datetime

import pytest

from assistant.rules.grammar import of_forms
from assistant.rules.grounds import Grounds
from training.checks import allows

NOW = datetime(2026, 6, 1, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("words", "form", "is_allowed"),
    [
        ("nothing from Hale & Oates", 'anything avoid "Hale & Oates"', True),
        ("no more visits to Dr. Pell", 'events for "Dr. Pell" never', True),
        ("sign emails with 'Ref 4471'", 'emails mention "Ref 4471"', True),
        ("we do meeting-free Thursdays", 'events about "meeting" never on thu', True),
        ("pizza twice a month, tops", 'orders about "pizza" at most 2 times per month', True),
        ("no emails after half nine", "emails never after 21:30", True),
        ("keep 2 to 2.30 clear", "events never 14:00-14:30", True),
        ("keep 2 to 2.30 clear", "events never 02:00-02:30", False),
        ("no alerts from 2am to 4am", "reminders never 02:00-04:00", True),
        ("no emails after 9am", "emails never after 21:00", False),
        ("nothing from Hale & Oates", 'anything avoid "Brightway"', False),
    ],
)
def test_it_offers_what_the_words_hold_and_no_more(words, form, is_allowed):
    assert allows(of_forms(Grounds(words, NOW)), form) == is_allowed

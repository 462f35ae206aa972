"""Writes this format's fixture, a store with a row in every table: `uv run python -m tests.data.make_fixture`.

Run it once for each new format. The fixture of a format that has been released is never written again.
"""

import gzip
import tempfile
from pathlib import Path

from assistant.agent.user import User
from assistant.domain.memories import Person, Statement
from assistant.service import learn
from assistant.service.actions import run_builtin
from assistant.service.chat import Chat
from assistant.service.export.run import export_file
from assistant.service.inspector import Inspector
from assistant.store.migrate import current_format
from tests.data.support import bring, lines, opened
from tests.fakes import calls
from tests.remembering import keep, say

FIXTURES = Path(__file__).parent / "fixtures"
RULE = "Never book meetings before 10:00."


def fill(heed):
    """It needs a scripted model."""
    old = keep(heed, "I live at 4 Quince Lane.", days_ago=90, attribute="address")
    read = {"restatement": "I live at 9 Medlar Row.", "facet": "home", "is_read": True}
    new = keep(heed, "I moved to 9 Medlar Row.", days_ago=9, attribute="address", **read)
    heed.memories.mark(old.id, "stale", "replaced", cause=new.id)
    cat = keep(heed, "我的猫叫团子。", days_ago=30)
    heed.memories.reinforce(cat.id, say(heed, "我的猫叫团子！", days_ago=2), Statement(0, 7))
    heed.memories.set_local_only(keep(heed, "My locker code is in the blue notebook.").id, True)
    [rule] = learn.remember(heed, RULE, pin=True, verbatim=True)
    Inspector(heed).set_profile("Call me Wren.")

    visit = {"title": "Piano tuner", "start": "2026-03-24T11:00", "location": "9 Medlar Row"}
    heed.model.script["turn"] = [calls(("calendar_create", visit)), "It is in your calendar."]
    turn = Chat(heed).send("Put the piano tuner at my address on Medlar Row next Tuesday at 11", User())
    run_builtin(heed, "reminder_create", {"text": "Water the ferns", "due": "2026-03-20T08:00", "repeat": "weekly"})
    run_builtin(heed, "list_add", {"list": "shopping", "items": ["oats", "figs"]})
    run_builtin(heed, "email_draft", {"to": ["ivo@example.org"], "subject": "Keys", "body": "They are under the pot."})
    bring(heed, "old.jsonl", lines({"text": "I took up rowing.", "at": "2025-05-05", "speaker": "Ivo", "ref": "a1"}))
    bring(heed, "Ivo.md", "# Ivo\n\n## Boats\n\n- Owns a skiff\n")
    with heed.store.write() as db:
        db.execute(
            """INSERT INTO rule_amendments (memory_id, amended_by) VALUES (:rule, :other);
            INSERT INTO tool_profiles VALUES ('abc', 'notes_add', 'files: name=path', 'user');
            INSERT INTO rule_verdicts VALUES (:rule, x'00', 'no');
            INSERT INTO calendars (id, name, kind, source) VALUES (1, 'Club', 'subscription', 'club.ics');
            INSERT INTO published VALUES (1, 'one', 'one.ics', 'etag', 'digest');
            INSERT INTO tool_servers VALUES ('notes', 'abc', '[]', 0, NULL);
            INSERT INTO tool_trust VALUES ('notes_add', 'abc', 'always', 0);
            INSERT INTO lessons (id, title, description, content, origin)
            VALUES (1, 'Visits are at home', 'Booking a visit', 'Use the current address.', 'success');
            INSERT INTO lesson_sources VALUES (1, :turn, 'words', :vector);
            INSERT INTO lesson_uses VALUES (1, :turn, 1);
            INSERT OR REPLACE INTO studied_turns VALUES (:turn, 0)""",
            {"rule": rule.id, "other": cat.id, "turn": turn.message.id, "vector": bytes(4 * 384)},
        )
    # It gets no vector.
    oona = {"subject": "oona", "people": (Person("Oona", "neighbour"),)}
    keep(heed, "The spare key is with Oona.", conversation=heed.transcript.start_conversation("manual"), **oona)


def main():
    FIXTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder) / "home") as heed:
        fill(heed)
        with heed.store.write() as db:  # a draft's result holds its path
            db.execute("UPDATE actions SET result = replace(result, ?, '/home/wren/heed')", (str(heed.home.root),))
        export_file(heed, FIXTURES / f"format-{current_format()}.json")
        heed.close()
        packed = gzip.compress(heed.home.database.read_bytes(), mtime=0)
    (FIXTURES / f"format-{current_format()}.db.gz").write_bytes(packed)


if __name__ == "__main__":
    main()

"""Stores records as messages and memories."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace

from assistant.cleanup import forgotten
from assistant.domain.memories import USER, Statement
from assistant.domain.messages import Message
from assistant.domain.text import fold, passages
from assistant.memory.people import links
from assistant.memory.secrets import mask
from assistant.service import learn
from assistant.service.core import Heed
from assistant.service.imports import history
from assistant.service.imports.records import Record
from assistant.service.imports.report import Report


def digest(record: Record) -> str:
    """Of the masked words, so that it cannot confirm a guess at a secret."""
    at = None if record.at is None or record.at_is_guess else record.at.timestamp()
    parts = [mask(record.text), at, record.role, record.speaker, record.conversation, record.ref]
    parts += [mask(record.scope)] if record.scope else []
    return hashlib.blake2b(json.dumps(parts).encode(), digest_size=12).hexdigest()


def message_with(heed: Heed, record: Record, mark: str) -> int | None:
    """`mark` is the record's digest. Format 1 kept a note's lines without their context."""
    former = digest(replace(record, scope="")) if record.scope else mark
    id: int | None = heed.store.db.execute(
        """SELECT message_id FROM imported_messages JOIN messages ON id = message_id
        WHERE digest IN (?1, ?2) AND (digest = ?1 OR context IS NULL) LIMIT 1""",
        (mark, former),
    ).get
    return id


class Writer:
    def __init__(self, heed: Heed, name: str, report: Report, *, verbatim: bool) -> None:
        self._heed = heed
        self._name = name
        self._report = report
        self._verbatim = verbatim
        self._asked: tuple[str | None, int] | None = None  # the latest statement: its conversation and its id

    def write(self, records: Sequence[Record]) -> None:
        """One transaction, so an import that is stopped has each record whole or not at all."""
        report, digests = self._report, [digest(record) for record in records]
        import_id = None  # found afresh each time: it may have been undone since the last batch
        with self._heed.store.write() as db:
            for record, mark in zip(records, digests, strict=True):
                id = message_with(self._heed, record, mark)
                if id is None and forgotten.includes(db, record.ref, record.at):
                    report.forgotten += record.role == "user"
                    self._asked = None
                    continue
                if id is None:
                    report.import_id = import_id = import_id or history.begin(self._heed, self._name, report.format)
                    id = self._add(record)
                    db.execute("INSERT INTO imported_messages VALUES (?, ?, ?)", (id, import_id, mark))
                elif record.role == "user":
                    report.known += 1
                if record.role == "user":
                    self._asked = record.conversation, id

    def _add(self, record: Record) -> int:
        heed = self._heed
        # A statement that stands alone is no conversation to list, just as one added by hand is not.
        conversation = heed.transcript.start_conversation(
            "import" if record.conversation else "manual", record.conversation and mask(record.conversation)
        )
        answers = self._asked if record.role == "assistant" and record.conversation else None
        message = heed.transcript.add(
            conversation,
            record.role,
            record.text,
            record.at or heed.clock.now(),
            origin="import",
            speaker=record.speaker,
            ref=record.ref,
            context=record.context,
            reply_to=answers[1] if answers and answers[0] == record.conversation else None,
        )
        if record.role == "user":
            self._remember(message, record)
            self._report.added += 1
        else:
            self._report.replies += 1
        return message.id

    def _remember(self, message: Message, record: Record) -> None:
        heed, text = self._heed, message.text
        named = dict.fromkeys(filter(None, (record.about, *record.aliases, *record.linked)))
        people = tuple(person._replace(name=mask(person.name)) for person in named)
        subject = fold(people[0].name if record.about else message.speaker or USER)
        whole = Statement(0, len(text), subject=subject, valid_until=record.expires, people=people)
        if self._verbatim or record.expires or record.aliases:  # a reading would lose what its source gave it
            memory = heed.memories.add(message, whole, verbatim=True)
            if record.about and record.aliases:
                links.join(heed.store.db, memory.id, [person.name for person in people])
            return
        for start, end in passages(text):
            heed.memories.add(message, replace(whole, start=start, end=end))
        learn.enqueue(heed, message, learn.IMPORT)
        self._report.to_read += 1

"""The lessons that are kept: finding them, and their upkeep by small changes, after ACE (arXiv 2510.04618)."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from assistant.domain.errors import InputError
from assistant.lessons.lesson import Fix, Lesson
from assistant.store.database import Store

if TYPE_CHECKING:
    from assistant.models.protocols import Embedder

CAPACITY = 300
ALIKE = 0.5  # requests at least this alike are of one kind
_RELATED = 0.2  # enough for advice, which says when it applies and is for the model to weigh
_SAME_ADVICE = 0.85
_MAX_EXAMPLES = 3
_MAX_ADVICE = 5
_MAX_SOURCES = 8
_HARMS_TO_RETIRE = 2
_IN_IDS = "IN (SELECT value FROM json_each(?))"
_LESSONS = """SELECT title, description, content, origin, fix, id, state, by_user,
    (SELECT count(*) FROM lesson_uses WHERE lesson_id = id AND helped) AS helpful,
    (SELECT count(*) FROM lesson_uses WHERE lesson_id = id AND NOT helped) AS harmful FROM lessons"""


class Bank:
    def __init__(self, store: Store, embedder: Embedder) -> None:
        self._store = store
        self._embedder = embedder

    def listing(self) -> list[Lesson]:
        """Latest first."""
        return self._select("ORDER BY id DESC")

    def get(self, id: int) -> Lesson:
        if not (found := self.many([id])):
            raise InputError(f"There is no lesson {id}. `heed lessons` lists them.")
        return found[0]

    def many(self, ids: Iterable[int]) -> list[Lesson]:
        """Those that still exist."""
        return self._select(f"WHERE id {_IN_IDS}", json.dumps(list(ids)))

    def fixes_for(self, tool: str, request: str) -> list[Lesson]:
        """A format or a look-up belongs to the tool. A value may be right for only one kind of request."""
        lessons = self._select("WHERE state = 'on' AND fix ->> 'tool' = ?", tool)
        values = [lesson for lesson in lessons if lesson.fix and lesson.fix.kind == "value"]
        alike = self._likeness(request, values)
        return [lesson for lesson in lessons if lesson not in values or alike.get(lesson.id, 0) >= ALIKE]

    def formats_like(self, request: str) -> list[Lesson]:
        """The formats of any tool that were learned on a like request, likest first."""
        return self._alike(request, "fix ->> 'kind' = 'format'")[0]

    def advice_for(self, request: str) -> list[Lesson]:
        """Of the two likest past turns: ReasoningBank found that many do harm."""
        lessons, alike = self._alike(request, "fix IS NULL", _RELATED)
        likest = list(dict.fromkeys(alike[lesson.id] for lesson in lessons))[:2]
        return [lesson for lesson in lessons if alike[lesson.id] in likest][:_MAX_ADVICE]

    def examples_for(self, request: str) -> list[Lesson]:
        return self._alike(request, "origin = 'trajectory'", _RELATED)[0][:_MAX_EXAMPLES]

    def add(self, lesson: Lesson, message_id: int | None = None, request: str | None = None) -> int | None:
        """Adds it, or merges it into one that says the same. None when its turn has been erased meanwhile."""
        twin = self._twin(lesson)
        [vector] = self._embedder.embed([request or lesson.description])
        with self._store.write() as db:
            if (
                message_id is not None
                and not db.execute("SELECT 1 FROM events WHERE message_id = ?", (message_id,)).get
            ):
                return None
            if twin is None or not self.many([twin.id]):
                query = "INSERT INTO lessons (title, description, content, fix, origin) VALUES (?, ?, ?, ?, ?)"
                db.execute(query, (*_columns(lesson), lesson.origin))
                id = db.last_insert_rowid()
            elif _supersedes(lesson, twin):
                id = twin.id
                self.revise(id, lesson, by_user=False)
                db.execute("DELETE FROM lesson_uses WHERE lesson_id = ?", (id,))
                db.execute("DELETE FROM lesson_sources WHERE lesson_id = ?", (id,))
                db.execute("UPDATE lessons SET state = 'on', origin = ? WHERE id = ?", (lesson.origin, id))
            else:
                id = twin.id
            sources = db.execute("SELECT message_id FROM lesson_sources WHERE lesson_id = ?", (id,)).fetchall()
            if len(sources) < _MAX_SOURCES and (message_id,) not in sources:
                row = (id, message_id, self._embedder.name, vector.astype("float32").tobytes())
                db.execute("INSERT INTO lesson_sources VALUES (?, ?, ?, ?)", row)
            self._make_room(sparing=id)
        return id

    def credit(self, id: int, message_id: int, helped: bool) -> None:
        """One count for each turn. A lesson that keeps doing more harm than good is retired."""
        with self._store.write() as db:
            db.execute(
                """INSERT OR REPLACE INTO lesson_uses SELECT lessons.id, messages.id, ? FROM lessons, messages
                WHERE lessons.id = ? AND messages.id = ?""",
                (helped, id, message_id),
            )
            for lesson in self.many([id]):
                if lesson.harmful >= max(_HARMS_TO_RETIRE, lesson.helpful + 1) and not lesson.by_user:
                    db.execute("UPDATE lessons SET state = 'retired' WHERE id = ?", (id,))

    def rests_on(self, message_id: int) -> bool:
        """Whether the turn taught a lesson, or counted for or against one."""
        query = (
            "SELECT 1 FROM lesson_sources WHERE message_id = ?1 UNION SELECT 1 FROM lesson_uses WHERE message_id = ?1"
        )
        return bool(self._store.db.execute(query, (message_id,)).get)

    def retract(self, message_id: int) -> None:
        """Drops the lessons that rest on this turn alone, which turned out not to be what it seemed."""
        with self._store.write() as db:
            db.execute(
                """DELETE FROM lessons WHERE NOT by_user AND id IN (
                    SELECT lesson_id FROM lesson_sources GROUP BY lesson_id HAVING min(message_id IS ?1)
                ) AND NOT EXISTS (SELECT 1 FROM lesson_uses WHERE lesson_id = id AND helped AND message_id != ?1)""",
                (message_id,),
            )

    def revise(self, id: int, lesson: Lesson, *, by_user: bool) -> None:
        with self._store.write() as db:
            query = "UPDATE lessons SET title = ?, description = ?, content = ?, fix = ?, by_user = ? WHERE id = ?"
            db.execute(query, (*_columns(lesson), by_user, id))

    def switch(self, id: int, on: bool) -> Lesson:
        with self._store.write() as db:
            query = "UPDATE lessons SET state = ?, by_user = 1 WHERE id = ?"
            db.execute(query, ("on" if on else "off", self.get(id).id))
        return self.get(id)

    def delete(self, id: int) -> None:
        with self._store.write() as db:
            db.execute("DELETE FROM lessons WHERE id = ?", (self.get(id).id,))

    def _twin(self, lesson: Lesson) -> Lesson | None:
        """Those that are off or retired count too, or they would be learned afresh."""
        if lesson.fix:
            others = self._select("WHERE fix ->> 'tool' = ?", lesson.fix.tool)
            return next((other for other in others if other.fix and other.fix.slot == lesson.fix.slot), None)
        others = self._select("WHERE fix IS NULL") if lesson.origin != "trajectory" else []
        if not others:
            return None
        vectors = self._embedder.embed([each.content for each in (lesson, *others)])
        alike = vectors[1:] @ vectors[0]
        return others[int(alike.argmax())] if alike.max() >= _SAME_ADVICE else None

    def _make_room(self, sparing: int) -> None:
        order = "ORDER BY by_user DESC, id = ? DESC, state = 'on' DESC, helpful - harmful DESC, id DESC"
        for lesson in self._select(f"{order} LIMIT -1 OFFSET ?", sparing, CAPACITY):
            if not lesson.by_user and lesson.id != sparing:
                self.delete(lesson.id)

    def _alike(self, request: str, condition: str, least: float = ALIKE) -> tuple[list[Lesson], dict[int, float]]:
        lessons = self._select(f"WHERE state = 'on' AND {condition}")
        alike = self._likeness(request, lessons)
        lessons = [lesson for lesson in lessons if alike.get(lesson.id, 0) >= least]
        return sorted(lessons, key=lambda each: (-alike[each.id], each.harmful - each.helpful, -each.id)), alike

    def _likeness(self, request: str, lessons: Sequence[Lesson]) -> dict[int, float]:
        """For each lesson, to the likest of the requests that taught it."""
        if not lessons:
            return {}
        import numpy as np

        rows: list[Any] = self._store.db.execute(
            f"""SELECT lesson_id, embedder, vector, substr(coalesce(text, description), 1, 1000) FROM lesson_sources
            JOIN lessons ON lessons.id = lesson_id LEFT JOIN messages ON messages.id = message_id
            WHERE lesson_id {_IN_IDS}""",
            (json.dumps([lesson.id for lesson in lessons]),),
        ).fetchall()
        from_another_embedder = [text for _, name, _, text in rows if name != self._embedder.name]
        fresh = iter(self._embedder.embed([request[:1000], *from_another_embedder]))
        wanted = next(fresh)
        alike: dict[int, float] = {}
        for id, name, vector, _ in rows:
            known = np.frombuffer(vector, np.float32) if name == self._embedder.name else next(fresh)
            alike[id] = max(alike.get(id, 0.0), round(float(wanted @ known), 4))
        return alike

    def _select(self, clause: str, *values: Any) -> list[Lesson]:
        rows = self._store.db.execute(f"{_LESSONS} {clause}", values)
        return [
            Lesson(title, when, content, origin, Fix(**json.loads(fix)) if fix else None, id, state, bool(own), *counts)
            for title, when, content, origin, fix, id, state, own, *counts in rows
        ]


def _columns(lesson: Lesson) -> tuple[str | None, ...]:
    fix = json.dumps(asdict(lesson.fix), ensure_ascii=False) if lesson.fix else None
    return lesson.title, lesson.description, lesson.content, fix


def _supersedes(new: Lesson, old: Lesson) -> bool:
    """A fix gives way when the tool now wants something else, and advice when its wording has done harm."""
    if old.by_user or new.origin == "adopted":
        return False
    if new.fix:
        return new.fix != old.fix and (new.origin == "success" or old.origin == "failure")
    return old.state == "on" and old.harmful > old.helpful and new.content != old.content

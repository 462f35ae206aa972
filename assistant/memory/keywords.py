"""The keyword index: which terms stand for a memory, and which memories hold a term."""

import json
import math
import threading
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import apsw

from assistant.config.paths import bundled
from assistant.domain.text import fold, has_cjk, words
from assistant.memory.state import SEARCHED

# Reading a common term's whole list would cost more than the rest of a search, and say little.
MAX_POSTINGS = 1000
_MAX_TYPED_WORDS = 16
_stemming = threading.Lock()


@dataclass(frozen=True)
class Postings:
    ids: list[int]  # the latest, when there are more than MAX_POSTINGS
    frequency: float  # how many memories hold the term; estimated when the list is cut

    @property
    def is_cut(self) -> bool:
        return len(self.ids) == MAX_POSTINGS

    def idf(self, total: int) -> float:
        return math.log(1 + (max(total - self.frequency, 0) + 0.5) / (self.frequency + 0.5))


def stems(text: str) -> list[str]:
    """Porter stems without accents. Chinese gives pairs and single characters, since 猫 is a word too."""
    found = [stem for word in words(text) for stem in stems_of_word(word)]
    return found + [character for character in text if has_cjk(character)] if has_cjk(text) else found


@lru_cache(20_000)
def stems_of_word(word: str) -> tuple[str, ...]:
    with _stemming:
        tokens = _porter()(word.removesuffix("'s").encode(), apsw.FTS5_TOKENIZE_DOCUMENT, None, include_colocated=False)
    parts = tuple(str(token[-1]) for token in tokens)
    if parts[1:] == ("t",):  # "don't" is not Don
        return ("".join(parts),)
    return tuple(part for part in parts if len(part) > 1) or parts


def tag(family: str, name: str) -> str:
    """A term that no word can be, for what a memory is about: a relation that it names."""
    return f"§{family}§{''.join(filter(str.isalnum, name)).lower()}"


def reindex(db: apsw.Connection, memory_id: int) -> None:
    """Index a memory's present words at once, link the people in it, and queue it for a new vector."""
    from assistant.domain.people import relations_in
    from assistant.memory.people.links import relink

    relink(db, memory_id)
    text, subject, speaker, people, topics = db.execute(
        f"""SELECT {SEARCHED}, nullif(m.subject, 'user'), said.speaker, m.people, m.attribute
        FROM memories AS m JOIN messages AS said ON said.id = m.message_id WHERE m.id = ?""",
        (memory_id,),
    ).get
    terms = stems(text)
    if subject != fold(speaker or ""):  # the ranking scores who spoke by itself
        terms += [stem for stem in stems(subject or "") if stem not in terms]
    named = " ".join(part for person in json.loads(people or "[]") for part in person if part)
    terms += [stem for stem in stems(f"{named} {topics or ''}") if stem not in terms]
    terms += [tag("relation", relation) for relation in sorted(relations_in(f"{text} {subject or ''} {named}"))]
    spellings = {word for word in words(text) if word.isascii() and word.isalpha()}.difference(terms)
    db.execute(
        """INSERT OR REPLACE INTO memory_terms (rowid, stems, spellings) VALUES (:id, :stems, :spellings);
        DELETE FROM memory_vectors WHERE memory_id = :id;
        INSERT OR IGNORE INTO unembedded VALUES (:id)""",
        {"id": memory_id, "stems": " ".join(terms), "spellings": " ".join(sorted(spellings))},
    )


def postings(db: apsw.Connection, expression: str, among: Sequence[int] | None = None) -> Postings:
    """The memories that match an expression of `any_of` or `all_of`."""
    only = "" if among is None else "WHERE +rowid IN (SELECT value FROM json_each(:among))"
    packed, last = db.execute(
        f"""SELECT json_group_array(rowid), (SELECT max(id) FROM memories)
        FROM (SELECT rowid FROM memory_terms(:expression) {only} ORDER BY rowid DESC LIMIT {MAX_POSTINGS})""",
        {"expression": expression, "among": json.dumps(among)},
    ).get
    ids = json.loads(packed)
    return Postings(ids, len(ids) if len(ids) < MAX_POSTINGS else len(ids) * last / (last - ids[-1] + 1))


def any_of(terms: Iterable[str]) -> str:
    return "(" + " OR ".join('"' + term.replace('"', '""') + '"' for term in terms) + ")"


def all_of(expressions: Iterable[str]) -> str:
    return " AND ".join(expressions)


def as_typed(text: str) -> str | None:
    """An expression for memories that hold every word, or a word that begins so. None when there is no word."""
    expressions = []
    for word in words(text)[:_MAX_TYPED_WORDS]:
        parts = stems_of_word(word)
        if len(parts) == 1:
            expressions.append(f'("{word if word.isascii() and word.isalpha() else parts[0]}"* OR "{parts[0]}")')
        else:
            expressions.extend(any_of([part]) for part in parts)
    return all_of(expressions) or None


@cache
def word_lists() -> dict[str, Any]:
    return tomllib.loads((bundled("assets") / "lexicons" / "recall.toml").read_text(encoding="utf-8"))


@cache
def _porter() -> apsw.FTS5Tokenizer:
    return apsw.Connection("").fts5_tokenizer("porter", ["unicode61", "remove_diacritics", "2"])

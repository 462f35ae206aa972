"""The keyword index."""

import apsw

from assistant.domain.text import FUNCTION_WORDS, has_cjk, words
from assistant.memory.state import WORDS


def index_terms(text: str) -> list[str]:
    """Words, and for Chinese single characters as well as pairs: 猫 is a word too."""
    found = words(text)
    return found + [character for character in text if has_cjk(character)] if has_cjk(text) else found


def query_terms(text: str) -> list[str]:
    return list(dict.fromkeys(word for word in words(text) if word not in FUNCTION_WORDS))


def quoted(term: str) -> str:
    return '"' + term.replace('"', '""') + '"'


def reindex(db: apsw.Connection, memory_id: int) -> None:
    """Index a memory's present words at once, and queue it for a new vector."""
    text = db.execute(
        f"""SELECT concat_ws(' ', {WORDS}, m.restatement)
        FROM memories AS m JOIN messages AS said ON said.id = m.message_id WHERE m.id = ?""",
        (memory_id,),
    ).get
    db.execute(
        """INSERT OR REPLACE INTO memory_terms (rowid, terms) VALUES (:id, :terms);
        DELETE FROM memory_vectors WHERE memory_id = :id;
        INSERT OR IGNORE INTO unembedded VALUES (:id)""",
        {"id": memory_id, "terms": " ".join(index_terms(text))},
    )

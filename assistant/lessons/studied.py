"""Which turns have been studied, and whether the user had disowned each of them by then."""

from assistant.store.database import Store


def was_disowned(store: Store, message_id: int) -> bool | None:
    """None for a turn that has not been studied."""
    found = store.db.execute("SELECT disowned FROM studied_turns WHERE message_id = ?", (message_id,)).get
    return None if found is None else bool(found)


def note(store: Store, message_id: int, disowned: bool) -> None:
    with store.write() as db:
        query = "INSERT OR REPLACE INTO studied_turns SELECT id, ? FROM messages WHERE id = ?"
        db.execute(query, (disowned, message_id))


def undone_since(store: Store) -> list[int]:
    query = """SELECT DISTINCT message_id FROM actions JOIN studied_turns USING (message_id)
        WHERE state = 'undone' AND NOT disowned"""
    return [message_id for (message_id,) in store.db.execute(query)]

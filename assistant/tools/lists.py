"""Lists and their items."""

from dataclasses import dataclass

import apsw


@dataclass(frozen=True)
class Item:
    id: int
    list_name: str
    text: str
    ticked: bool


@dataclass(frozen=True)
class NamedList:
    id: int
    name: str
    items: list[Item]


def all_lists(db: apsw.Connection) -> list[NamedList]:
    lists = {row_id: NamedList(row_id, name, []) for row_id, name in db.execute("SELECT id, name FROM lists")}
    query = "SELECT id, list_id, text, ticked FROM list_items ORDER BY ticked, id"
    for item_id, list_id, words, ticked in db.execute(query):
        if list_id in lists:  # another process may have started a list between the two reads
            lists[list_id].items.append(Item(item_id, lists[list_id].name, words, bool(ticked)))
    return sorted(lists.values(), key=lambda found: found.id)

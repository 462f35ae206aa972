"""List tools."""

import re

from assistant.domain.calls import Json
from assistant.domain.text import fold, stem
from assistant.tools.builtin.define import Desk, builtin, bullets, one_line, text, texts
from assistant.tools.lists import Item, NamedList, all_lists
from assistant.tools.matching import best_matches, candidates, generic_terms, id_in
from assistant.tools.tool import NoChangeError, Outcome, ToolError

_GENERIC = generic_terms("list item")
_LIST = text("The name of the list")


@builtin(
    "Add items to a list, starting the list if it is new.",
    required={"list": _LIST, "items": texts("The things to add; none to start an empty list")},
)
def list_add(desk: Desk, args: Json) -> Outcome:
    lists, name = all_lists(desk.db), _bare(one_line(args["list"], "list's name"))
    target = next((found for found in lists if _key(found.name) == _key(name)), None)
    if id_in(name) is not None:
        [target] = _named(desk, name)
    if target is None and len(lists) == 1 and not _key(name):
        target = lists[0]
    started = target is None
    target = target or NamedList(desk.journal.insert("lists", name=name), name, [])
    present = {fold(item.text): item for item in target.items}
    added, already = [], []
    for folded, words in {fold(line): line for item in args["items"] if (line := " ".join(item.split()))}.items():
        if folded not in present:
            desk.journal.insert("list_items", list_id=target.id, text=words)
        elif present[folded].ticked:
            desk.journal.update("list_items", present[folded].id, ticked=0)
        else:
            already.append(words)
            continue
        added.append(words)
    title = _title(target.name)
    parts = [f"Added to {'a new' if started else 'the'} {title}: {', '.join(added)}."] if added else []
    parts += [f"Already on the {title}: {', '.join(already)}."] if already else []
    receipt = " ".join(parts) or (f"Started the {title}." if started else f"You already have the {title}.")
    if not added and not started:
        raise NoChangeError(receipt)
    return Outcome({"list": target.name, "added": added}, receipt)


@builtin(
    "Show what is on a list, or all lists.",
    optional={"list": text("The name of the list; leave out for all")},
    effect="read",
)
def list_show(desk: Desk, args: Json) -> Outcome:
    shown = _named(desk, args.get("list", ""))
    result = [
        {"name": found.name, "items": [{"text": item.text, "ticked": item.ticked} for item in found.items]}
        for found in shown
    ]
    blocks = [
        bullets(f"Your {_title(found.name)}:", [item.text + (" (ticked)" * item.ticked) for item in found.items])
        if found.items
        else f"Your {_title(found.name)} is empty."
        for found in shown
    ]
    return Outcome({"lists": result}, "\n\n".join(blocks) or "You have no lists.")


@builtin(
    "Tick items on a list as done.",
    required={"items": texts("The things to tick")},
    optional={"list": _LIST},
)
def list_tick(desk: Desk, args: Json) -> Outcome:
    named = _find_items(desk, args)
    if not (found := [item for item in named if not item.ticked]):
        raise NoChangeError(_by_list("Already ticked on", named))
    for item in found:
        desk.journal.update("list_items", item.id, ticked=1)
    return Outcome({"ticked": [item.text for item in found]}, _by_list("Ticked on", found))


@builtin(
    "Remove items from a list, or delete a whole list.",
    optional={"list": _LIST, "items": texts("The things to remove; leave out to delete the whole list")},
)
def list_remove(desk: Desk, args: Json) -> Outcome:
    if "items" in args:
        found = _find_items(desk, args)
        for item in found:
            desk.journal.delete("list_items", item.id)
        return Outcome({"removed": [item.text for item in found]}, _by_list("Removed from", found))
    lists = _named(desk, args.get("list", ""))
    if not lists:
        raise ToolError("You have no lists.")
    if len(lists) > 1 or "list" not in args:
        raise ToolError(f"Which list do you mean? {candidates(found.name for found in lists)}.")
    [target] = lists
    for item in target.items:
        desk.journal.delete("list_items", item.id)
    desk.journal.delete("lists", target.id)
    removed = [item.text for item in target.items]
    held = f", which held: {candidates(removed)}" if removed else ""
    return Outcome({"list": target.name, "removed": removed}, f"Deleted the {_title(target.name)}{held}.")


def _named(desk: Desk, said: str) -> list[NamedList]:
    """The lists that these words can mean: all of them, when the words name none."""
    lists = all_lists(desk.db)
    if not _key(said):
        return lists
    exact = [one for one in lists if _key(one.name) == _key(said) or one.id == id_in(said)]
    if found := exact or best_matches(said, lists, lambda one: one.name, _GENERIC):
        return found
    others = f" You have: {candidates(one.name for one in lists)}." if lists else ""
    raise ToolError(f"You have no {_title(_bare(said))}.{others}")


def _find_items(desk: Desk, args: Json) -> list[Item]:
    pool = [item for found in _named(desk, args.get("list", "")) for item in found.items]
    chosen = []
    for said in args["items"]:
        found = [item for item in pool if item.id == id_in(said)]
        found = found or best_matches(said, pool, lambda item: item.text, _GENERIC)
        found = [item for item in found if not item.ticked] or found
        if not found:
            raise ToolError(f"{said!r} is not on {'that list' if 'list' in args else 'any list'}.")
        if len(found) > 1:
            raise ToolError(f"Which do you mean? {candidates(f'{i.text} ({_title(i.list_name)})' for i in found)}.")
        chosen += found
    if not chosen:
        raise ToolError("No item was named.")
    return list(dict.fromkeys(chosen))


def _by_list(did: str, items: list[Item]) -> str:
    return " ".join(
        f"{did} the {_title(name)}: {', '.join(item.text for item in items if item.list_name == name)}."
        for name in dict.fromkeys(item.list_name for item in items)
    )


def _bare(name: str) -> str:
    return re.sub(r"^(?:my|our|the)\s+|\s+lists?$", "", name.strip(), flags=re.IGNORECASE)


def _key(name: str) -> str:
    """Equal for "my To-Do list" and "todos", and for "grocery" and "groceries"."""
    joined = re.sub(r"[\s_'-]+", "", fold(_bare(name)))
    return "" if joined in ("list", "lists", "all", "allmy") else stem(joined)


def _title(name: str) -> str:
    return f"{name} list" if _key(name) else "list"

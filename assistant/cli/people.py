"""`heed people` and `heed profile`."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from assistant.cli.command import Commands, add_command, add_group, positive
from assistant.cli.output import show, show_json, tell
from assistant.domain.calls import Json
from assistant.service.core import Heed

if TYPE_CHECKING:
    from assistant.service.people import Page

_WHO = "a name, a relation, or the number that `heed people` shows"


def register(commands: Commands) -> None:
    profile = add_command(commands, "profile", "show what heed knows of you, or set your own lines in it", _profile)
    profile.add_argument("text", metavar="TEXT", nargs="?", help='your own lines; "" empties them')

    group = add_group(commands, "people", "the people, pets and places that your memories name", _list)
    add_command(group, "list", "list them by name", _list)
    page = add_command(group, "show", "show what holds of someone now, and what held before", _show)
    page.add_argument("who", metavar="WHO", help=_WHO)
    merge = add_command(group, "merge", "say that two are one person", _merge)
    merge.add_argument("who", metavar="WHO", help=_WHO)
    merge.add_argument("into", metavar="OTHER")
    for name, summary, run in (
        ("split", "say that some memories are about a namesake", _split),
        ("assign", "say whom the name in some memories means", _assign),
    ):
        command = add_command(group, name, summary, run)
        command.add_argument("who", metavar="WHO", help=_WHO)
        command.add_argument("ids", metavar="MEMORY_ID", type=positive, nargs="+")


def _profile(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import people
    from assistant.service.inspector import Inspector, profile

    if args.text is not None:
        Inspector(heed).set_profile(args.text)
    own, page = profile(heed), people.page_of(heed, None)
    if args.json:
        show_json({"profile": own, "sections": _sections(page)})
    elif parts := [part for part in (own, _written_out(page) if args.text is None else "") if part]:
        show("\n\n".join(parts))
    else:
        tell('The profile is empty. It fills as you talk, or try: heed profile "Call me Sam. Keep answers short."')


def _list(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import people

    known = people.everyone(heed)
    if args.json:
        show_json([people.as_json(person) | {"memories": count} for person, count in known])
    elif known:
        show("\n".join(f"{p.id:>5}  {p.title}: {count} {'memory' if count == 1 else 'memories'}" for p, count in known))
    else:
        tell('Nobody is known yet. Try: heed memory add "My sister Ada lives in Leeds"')


def _show(heed: Heed, args: argparse.Namespace) -> None:
    _show_page(heed, args.who, args)


def _merge(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import people

    into = people.find(heed, args.into)
    people.merge(heed, people.find(heed, args.who), into)
    _show_page(heed, str(into.id), args)


def _split(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import people

    person = people.find(heed, args.who)
    people.split(heed, person, args.ids)
    _show_page(heed, str(max(other.id for other, _ in people.everyone(heed))), args)


def _assign(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import people

    person = people.find(heed, args.who)
    people.assign(heed, args.ids, person)
    _show_page(heed, str(person.id), args)


def _show_page(heed: Heed, who: str, args: argparse.Namespace) -> None:
    from assistant.service import people

    person = people.find(heed, who)
    page = people.page_of(heed, person)
    if args.json:
        show_json(people.as_json(person) | {"sections": _sections(page)})
        return
    aliases = f", also called {', '.join(person.names[1:])}" if person.names[1:] else ""
    show(f"{person.title}{aliases}, number {person.id}\n\n{_written_out(page)}")
    if people.PERHAPS in page:
        tell(f"Those under {people.PERHAPS} fit a namesake too. If one is theirs: heed people assign {person.id} ID")


def _sections(page: Page) -> Json:
    return {title: [memory.as_json() for memory in memories] for title, memories in page.items()}


def _written_out(page: Page) -> str:
    lines = []
    for title, memories in page.items():
        lines.append(title)
        for memory in memories:
            doubt = " (may have changed)" if memory.status == "doubtful" else ""
            lines.append(f"{memory.id:>5}  {memory.said_at.date()}  {' '.join(memory.standalone.split())}{doubt}")
    return "\n".join(lines)

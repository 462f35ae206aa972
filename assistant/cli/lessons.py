"""`heed lessons`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from assistant.cli.command import Commands, add_command, add_group, positive
from assistant.cli.output import show, show_json, tell
from assistant.service.core import Heed

if TYPE_CHECKING:
    from assistant.lessons.lesson import Lesson


def register(commands: Commands) -> None:
    group = add_group(commands, "lessons", "see and change what heed has learned from experience", _list)
    add_command(group, "list", "list the lessons, and how often each has helped or harmed", _list)
    edit = add_command(group, "edit", "change what a lesson says to do", _edit)
    on = add_command(group, "on", "use a lesson again", partial(_switch, True))
    off = add_command(group, "off", "stop using a lesson, and do not learn it again", partial(_switch, False))
    delete = add_command(group, "delete", "delete a lesson; it can be learned again", _delete, json=False)
    for parser in (edit, on, off, delete):
        parser.add_argument("id", metavar="ID", type=positive)
    edit.add_argument("text", metavar="TEXT")


def show_lessons(lessons: Sequence[Lesson], json: bool) -> None:
    if json:
        show_json([lesson.as_json() for lesson in lessons])
    for lesson in () if json else lessons:
        show(f"{lesson.id:>5}  {lesson.state:<7}  +{lesson.helpful} -{lesson.harmful}  {lesson.title}")
        show(f"       {lesson.description.rstrip('.')}: {' '.join(lesson.content.split())}")


def _list(heed: Heed, args: argparse.Namespace) -> None:
    lessons = heed.bank.listing()
    show_lessons(lessons, args.json)
    if not lessons and not args.json:
        tell("No lessons yet. heed learns them when a tool refuses a call, or when you correct it.")


def _edit(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.lessons import edit

    _show_one(edit(heed, args.id, args.text), args.json)


def _switch(on: bool, heed: Heed, args: argparse.Namespace) -> None:
    _show_one(heed.bank.switch(args.id, on), args.json)


def _delete(heed: Heed, args: argparse.Namespace) -> None:
    heed.bank.delete(args.id)
    tell(f"Deleted lesson {args.id}.")


def _show_one(lesson: Lesson, json: bool) -> None:
    if json:
        show_json(lesson.as_json())
    else:
        show_lessons([lesson], json)

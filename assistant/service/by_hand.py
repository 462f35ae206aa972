"""Changes that the user makes in the Agenda tab. Each is one action, and so one undo. Rules warn and do not block."""

from assistant.domain.calls import Call, Json
from assistant.domain.errors import InputError
from assistant.domain.text import fold, shorten, storable
from assistant.service.core import Heed
from assistant.tools.arguments import schema_problem, tidied
from assistant.tools.builtin import BUILTINS
from assistant.tools.builtin.define import Desk, Run, one_line
from assistant.tools.lists import Item, NamedList, all_lists
from assistant.tools.tool import NoChangeError, Outcome, ToolError

Step = tuple[str, Json]  # a built-in tool and its arguments


def change(heed: Heed, *steps: Step) -> Call:
    """A step after the first works on the event as the one before left it."""

    def work(desk: Desk, _: Json) -> Outcome:
        done: list[Outcome] = []
        for name, given in steps:
            tool = BUILTINS[name]
            args = tidied(tool.spec, given) | ({"event": done[-1].result["ref"]} if done else {})
            if problem := schema_problem(tool.spec, args):
                raise ToolError(problem)
            try:
                done.append(tool.run(desk, args))
            except NoChangeError:
                if not done and name == steps[-1][0]:
                    raise
        return Outcome(done[-1].result, " ".join(outcome.receipt for outcome in done))

    return _perform(heed, Call(*steps[-1]), work)


def warning(heed: Heed, call: Call) -> str | None:
    """The rule that an event now goes against."""
    if "ref" not in call.result or call.result["all_day"]:
        return None
    rule = heed.rule_against(call.result)
    return f"It goes against your rule “{shorten(rule.text, 80)}”." if rule else None


def rename(heed: Heed, subject: Item | NamedList, words: str) -> Call:
    def work(desk: Desk, _: Json) -> Outcome:
        new, lists = one_line(storable(words), "name"), all_lists(desk.db)
        if isinstance(subject, Item):
            table, column = "list_items", "text"
            names = {item.id: item.text for one in lists if one.name == subject.list_name for item in one.items}
        else:
            table, column, names = "lists", "name", {one.id: one.name for one in lists}
        if subject.id not in names:
            raise ToolError("It has been removed since.")
        if names[subject.id] == new or any(fold(name) == fold(new) for id, name in names.items() if id != subject.id):
            raise ToolError(f"{new} is already there.")
        desk.journal.update(table, subject.id, **{column: new})
        return Outcome({}, f"Renamed {names[subject.id]} to {new}.")

    return _perform(heed, Call("list_rename", {"to": storable(words)}), work)


def _perform(heed: Heed, call: Call, work: Run) -> Call:
    try:
        return heed.toolbox.perform(call, work)
    except ToolError as error:
        raise InputError(str(error)) from error

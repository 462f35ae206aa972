"""Fill: one argument at a time, by its role. Values that code can read go first and claim their words."""

from collections.abc import Callable

from assistant.agent.check import with_required_values
from assistant.agent.guided import amounts, choices, contacts, details, items, names, notes, numbers, places, prose
from assistant.agent.guided.lookups import finder_for, id_parameter
from assistant.agent.guided.moments import fill_moments
from assistant.agent.guided.options import fill_from_records
from assistant.agent.guided.task import Task, UnknownError
from assistant.agent.guided.wording import says, wording
from assistant.agent.strategy import Propose
from assistant.domain.roles import Parameter, Role, parameters_of

Filler = Callable[[Task, Parameter], None]


def _recipient(task: Task, parameter: Parameter) -> None:
    if not parameter.required:
        names.fill_company(task, parameter)
    elif task.values("email") or "mail" in task.tool.name.lower():
        contacts.fill_contact(task, parameter)
    else:
        names.fill_name(task, parameter)


def _named_place(task: Task, parameter: Parameter) -> None:
    if not parameter.required:
        places.fill_place(task, parameter)
        if parameter.name not in task.args and parameter.role is Role.VENDOR:
            names.fill_usual_vendor(task, parameter)
    else:
        (places.fill_required_place if parameter.role is Role.PLACE else names.fill_name)(task, parameter)


def _object(task: Task, parameter: Parameter) -> None:
    if any(part.role is Role.ADDRESS or part.name.startswith("line") for part in parameters_of(parameter.schema)):
        places.fill_address(task, parameter)


def _identifier(task: Task, parameter: Parameter) -> None:
    if not (parameter.required and fill_from_records(task, parameter)):
        contacts.fill_identifier(task, parameter)


def _other(task: Task, parameter: Parameter) -> None:
    """A number that goes with a firm waits until the firm is known."""
    if parameter.required or not contacts.remembered_codes(task, parameter):
        details.fill_other(task, parameter)


def _note(task: Task, parameter: Parameter) -> None:
    if says("reference", parameter.description):
        contacts.fill_identifier(task, parameter)
    if parameter.name not in task.args:
        (details.fill_title if parameter.required else notes.fill_note)(task, parameter)


def _moments(task: Task, parameter: Parameter) -> None:
    fill_moments(task)


# A role can appear twice: the second filler sees what the others left.
_ORDER: tuple[tuple[tuple[Role, ...], Filler], ...] = (
    ((Role.PROSE,), prose.fill_prose),
    ((Role.EMAIL, Role.PHONE, Role.URL, Role.PATH), contacts.fill_contact),
    ((Role.COUNT, Role.DURATION, Role.NUMBER), numbers.fill_count),
    ((Role.RECIPIENT,), _recipient),
    ((Role.VENDOR, Role.PLACE), _named_place),
    ((Role.CHOICE,), choices.fill_choice),
    ((Role.FLAG,), choices.fill_flag),
    ((Role.ADDRESS,), places.fill_address),
    ((Role.OBJECT,), _object),
    ((Role.OTHER,), _other),
    ((Role.ITEM,), items.fill_item),
    ((Role.MONEY,), amounts.fill_money),
    ((Role.PROSE,), prose.fill_remaining_prose),
    ((Role.TITLE,), details.fill_title),
    ((Role.MOMENT, Role.DATE, Role.TIME, Role.REPEAT), _moments),
    ((Role.IDENTIFIER,), _identifier),
    ((Role.OTHER,), contacts.fill_labelled_code),
    ((Role.NOTE,), _note),
)


def _fill_each(task: Task, parameters: list[Parameter]) -> list[UnknownError]:
    unknown: list[UnknownError] = []
    finder = finder_for(task.tool, task.turn.parts.toolbox.specs())
    looked_up = id_parameter(task.tool, finder) if finder else None
    for roles, filler in _ORDER:
        waiting = [p for p in parameters if (Role.IDENTIFIER if p == looked_up else p.role) in roles]
        for parameter in sorted(waiting, key=lambda parameter: not parameter.required):
            if parameter.name not in task.args and all(error.parameter != parameter for error in unknown):
                try:
                    filler(task, parameter)
                except UnknownError as error:
                    unknown.append(error)
    return unknown


def fill(task: Task) -> None:
    """Fills all that it can, then raises UnknownError for the first value that is needed and missing."""
    task.claimed += [match.span() for match in wording("aside").finditer(task.clause) if not task.having(Role.PROSE)]
    unknown = _fill_each(task, task.parameters)
    missing = [p for p in task.parameters if p.required and p.name not in task.args]
    if missing and task.memory_ids:  # a memory that gave one value may hold another
        unknown = [error for error in unknown if error.parameter not in missing] + _fill_each(task, missing)
    if end := places.going_nowhere(task):
        del task.args[end.name], task.sources[end.name]
    if task.tool.name == "list_add" and "items" not in task.args and not unknown and says("starts_a_list", task.clause):
        task.args["items"] = []
    if unknown or any(p.required and p.name not in task.args for p in task.parameters):
        supplied = with_required_values(task.turn, Propose(task.tool, task.args, task.text, task.sources))
        task.args, task.sources = supplied.args, supplied.sources  # a rule may give what the request leaves out
    unknown = [error for error in unknown if error.parameter.name not in task.args]
    unknown += [UnknownError(p) for p in task.parameters if p.required and p.name not in task.args]
    if unknown:
        raise unknown[0]

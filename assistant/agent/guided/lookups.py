"""Which tool gives the id that another one needs."""

from collections.abc import Sequence

from assistant.domain.calls import ToolSpec
from assistant.domain.roles import Parameter, Role, name_words, parameters_of
from assistant.domain.text import key_terms

_SEARCHES = ("search", "find", "list", "lookup", "browse")


def finder_for(tool: ToolSpec, tools: Sequence[ToolSpec]) -> ToolSpec | None:
    """The look-up that the tool's description names, or else one for the same kind of thing."""
    if not tool.outside or tool.effect == "read":
        return None
    others = [other for other in tools if other.outside and other.name != tool.name]
    required = [parameter for parameter in parameters_of(tool.parameters) if parameter.required]
    described = " ".join([tool.description, *(parameter.description for parameter in required)])
    if named := [other for other in others if "_" in other.name and other.name in described]:
        return named[0] if id_parameter(tool, named[0]) else None
    ids = [parameter.label for parameter in required if parameter.role is Role.IDENTIFIER]
    things = key_terms(" ".join(name_words(tool.name)[1:] + ids)) if ids else set()
    lookups = (other for other in others if other.effect == "read" or name_words(other.name)[0] in _SEARCHES)
    return next((other for other in lookups if things & key_terms(" ".join(name_words(other.name)))), None)


def id_parameter(tool: ToolSpec, finder: ToolSpec) -> Parameter | None:
    """The required value that the look-up does not itself take, and so must give."""
    taken = {parameter.name for parameter in parameters_of(finder.parameters)}
    open_ones = [p for p in parameters_of(tool.parameters) if p.required and p.name not in taken]
    return next((p for role in (Role.IDENTIFIER, Role.OTHER, Role.ITEM) for p in open_ones if p.role is role), None)

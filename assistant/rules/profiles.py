"""What each tool does and what its parameters mean. A model reads that once for a schema, and the user can mend it.

A profile is one line: the tool's kinds, then a role for each parameter, as in `payments: betrag=price konto=other`.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.errors import InputError, ModelError, StoreError
from assistant.domain.roles import Parameter, Role, name_words, parameters_of
from assistant.domain.text import shorten
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatMessage, ChatModel
from assistant.reading.grammar import literal, one_of
from assistant.rules.kinds import OF_TOOLS
from assistant.store.database import Store

TIMES = ("start", "end", "arrival")
LENGTHS = ("minutes", "hours", "nights")
PRICES = ("price", "unit_price", "cents")
RECIPIENTS = ("to", "cc", "bcc")
_NUMBERS = (*LENGTHS, *PRICES, "tip", "quantity")
_TEXTS = (*RECIPIENTS, "repeat", "currency", "vendor", "item", "place", "path", "command", "title", "text", "note")
ROLES = (*TIMES, *_NUMBERS, *_TEXTS, "id", "other")
EXAMPLE = "example"  # begins the name of a made-up tool, whose parameters are named for their roles
NO_ANSWER = (ModelError, InputError)  # a model that is down, or one that is not set up

_PROMPT = Prompt(__file__, "rule_tool")
_DEEPEST = 3
_BUILT_IN = {"calendar": "events", "reminder": "reminders", "list": "lists", "email": "emails"}
_BUILT_IN_VERBS = {"cancel": "deletions", "remove": "deletions", "done": "other", "tick": "other"}
_BUILT_IN_ROLES = {
    "title": "title", "subject": "title", "event": "title", "reminder": "title", "start": "start", "due": "start",
    "until": "start", "end": "end", "repeat": "repeat", "location": "place", "attendees": "to", "to": "to", "cc": "cc",
    "notes": "note", "body": "text", "items": "item", "text": "title",
}  # fmt: skip
_BY_SCHEMA = {
    Role.MOMENT: "start", Role.DATE: "start", Role.TIME: "start", Role.DURATION: "minutes", Role.REPEAT: "repeat",
    Role.MONEY: "price", Role.EMAIL: "to", Role.PHONE: "to", Role.RECIPIENT: "to", Role.PATH: "path",
    Role.ADDRESS: "place", Role.PLACE: "place", Role.VENDOR: "vendor", Role.ITEM: "item", Role.IDENTIFIER: "id",
    Role.TITLE: "title", Role.PROSE: "text", Role.NOTE: "note",
}  # fmt: skip
# The words of a parameter's name that tell roles of one type apart.
_BY_NAME = {
    "start": {"end": "end", "ends": "end", "arrival": "arrival", "arrives": "arrival"},
    "minutes": {"hours": "hours", "seconds": "other"},
    "price": {"tip": "tip", "cents": "cents", "per": "unit_price", "unit": "unit_price", "nightly": "unit_price"},
    "to": {"cc": "cc", "bcc": "bcc"},
    "other": {"nights": "nights", "quantity": "quantity", "currency": "currency", "nightly": "unit_price"},
}


@dataclass(frozen=True)
class Profile:
    kinds: frozenset[str] = frozenset()
    roles: dict[str, str] = field(default_factory=dict)
    # "large" and "small" say which sort of model read it. With "nobody" the roles are guesses and the kind is unknown.
    read_by: Literal["heed", "user", "large", "small", "nobody"] = "nobody"

    def role(self, parameter: Parameter) -> str:
        built_in = _BUILT_IN_ROLES.get(parameter.name) if self.read_by == "heed" else None
        return self.roles.get(parameter.name) or built_in or guess(parameter)

    def line(self) -> str:
        """Empty for a tool that nobody has read."""
        if not self.kinds:
            return ""
        roles = "".join(f" {_spelled(name)}={role}" for name, role in self.roles.items())
        return f"{', '.join(kind for kind in OF_TOOLS if kind in self.kinds)}:{roles}"


class Profiles:
    def __init__(self, store: Store) -> None:
        self._store = store

    def known(self, tool: ToolSpec) -> Profile:
        """As it stands, without asking a model."""
        if not tool.outside:
            return _built_in(tool)
        query = "SELECT profile, read_by FROM tool_profiles WHERE digest = ?"
        for line, read_by in list(self._store.db.execute(query, (_digest(tool),))):
            with suppress(InputError):
                return replace(_parse(line, tool), read_by=read_by)
        return Profile()

    def of(self, tool: ToolSpec, model: ChatModel, *, keep: bool = True) -> Profile:
        profile = self.known(tool)
        is_outdone = profile.read_by == "small" and model.info.large
        if (profile.read_by != "nobody" and not is_outdone) or (read := _read(tool, model)) is None:
            return profile
        if keep:
            with suppress(StoreError):  # a store that cannot be written must not stop the check
                self._keep(tool, read)
        return read

    def correct(self, tool: ToolSpec, line: str) -> Profile:
        """Parameters that the line leaves out keep their roles. With no line, the tool is read again when needed."""
        if not tool.outside:
            raise InputError(f"{tool.name} is built in, so what it does is fixed.")
        if line.strip():
            given = _parse(line, tool)
            self._keep(tool, Profile(given.kinds, self.known(tool).roles | given.roles, "user"))
        else:
            with self._store.write() as db:
                db.execute("DELETE FROM tool_profiles WHERE digest = ?", (_digest(tool),))
        return self.known(tool)

    def _keep(self, tool: ToolSpec, profile: Profile) -> None:
        with self._store.write() as db:
            row = (_digest(tool), tool.name, profile.line(), profile.read_by)
            db.execute("INSERT OR REPLACE INTO tool_profiles VALUES (?, ?, ?, ?)", row)


def guess(parameter: Parameter) -> str:
    """From the schema alone: for the fields of a result, and for a tool that nobody has read."""
    role = _BY_SCHEMA.get(parameter.role, "other")
    finer = _BY_NAME.get(role, {})
    return next((finer[word] for word in name_words(parameter.name) if word in finer), role)


def _built_in(tool: ToolSpec) -> Profile:
    noun, _, verb = tool.name.partition("_")
    if noun == EXAMPLE:
        return Profile(frozenset({verb}), {role: role for role in ROLES}, "heed")
    kinds = {"lookups" if tool.effect == "read" else _BUILT_IN_VERBS.get(verb) or _BUILT_IN.get(noun, "other")}
    kinds |= {"moves"} if verb in ("move", "snooze") else set()
    roles = {name: _BUILT_IN_ROLES.get(name, "other") for name in tool.parameters.get("properties", ())}
    return Profile(frozenset(kinds), roles, "heed")


def _leaves(schema: Json, root: Json, depth: int = 0) -> Iterator[Parameter]:
    for parameter in parameters_of(schema, root):
        if parameter.role is not Role.OBJECT:
            yield parameter
        elif depth < _DEEPEST:
            yield from _leaves(parameter.schema, root, depth + 1)


def _parameters(tool: ToolSpec) -> dict[str, Parameter]:
    return {_spelled(parameter.name): parameter for parameter in _leaves(tool.parameters, tool.parameters)}


def _spelled(name: str) -> str:
    return re.sub(r'[\s=,;"\\]', "_", name)


def _parse(line: str, tool: ToolSpec) -> Profile:
    head, _, tail = line.strip().strip("`").partition(":")
    kinds, parameters, roles = head.replace(",", " ").lower().split(), _parameters(tool), {}
    if not kinds or not set(kinds) <= set(OF_TOOLS):
        raise InputError(f"Begin with what the tool does, then a colon. The kinds are: {', '.join(OF_TOOLS)}.")
    for pair in tail.replace(",", " ").split():
        name, _, role = pair.partition("=")
        if name not in parameters:
            raise InputError(f"{tool.name} has no parameter {name}. It has: {', '.join(parameters) or 'none'}.")
        if role not in ROLES:
            raise InputError(f"Write {name}=ROLE. The roles are: {', '.join(ROLES)}.")
        roles[parameters[name].name] = role
    return Profile(frozenset(kinds), roles)


def _possible(parameter: Parameter) -> tuple[str, ...]:
    """The roles that the schema leaves open."""
    if parameter.role is Role.FLAG:
        return ("other",)
    if parameter.schema.get("format") in ("date-time", "date", "time"):
        return TIMES
    if parameter.schema.get("type") in ("integer", "number"):
        return (*_NUMBERS, *TIMES[:2], "id", "other")
    return ROLES


def _read(tool: ToolSpec, model: ChatModel) -> Profile | None:
    parameters = _parameters(tool)
    width = 400 if model.info.large else 120
    described = "".join(f"\n- {name} ({_type(p)}) {shorten(p.description, width)}" for name, p in parameters.items())
    request = _PROMPT.request(tool=f"{tool.name}: {shorten(tool.description, 2 * width)}{described}")
    request = replace(request, max_tokens=40 + 16 * len(parameters))
    if model.info.grammar:
        request = replace(request, grammar=_grammar(parameters))
    for _ in range(2):
        try:
            answer = model.complete(request).text
        except NO_ANSWER:
            return None
        try:
            profile = _parse(answer, tool)
        except InputError as error:
            again = (ChatMessage("assistant", answer or "?"), ChatMessage("user", str(error)))
            request = replace(request, messages=request.messages + again)
            continue
        roles = {p.name: _checked(p, profile.role(p), model.info.large) for p in parameters.values()}
        return Profile(profile.kinds, roles, "large" if model.info.large else "small")
    return None


def _checked(parameter: Parameter, role: str, is_trusted: bool) -> str:
    """A small model may not overlook a price or a time that the schema names."""
    guessed = guess(parameter)
    overlooked = not is_trusted and any(guessed in group and role not in group for group in (PRICES, TIMES))
    return guessed if overlooked or role not in _possible(parameter) else role


def _type(parameter: Parameter) -> str:
    shown = parameter.schema.get("format") or parameter.schema.get("type", "string")
    return shorten(", ".join(parameter.options), 80) or str(shown)


def _grammar(parameters: dict[str, Parameter]) -> str:
    pairs = [f"{literal(f' {name}=')} {one_of(_possible(p))}" for name, p in parameters.items()]
    return f'root ::= kind (", " kind)? ":" {" ".join(pairs)}\nkind ::= {one_of(tuple(OF_TOOLS))}\n'


def _digest(tool: ToolSpec) -> str:
    return hashlib.sha256(
        json.dumps([tool.name, tool.description, tool.parameters], sort_keys=True).encode()
    ).hexdigest()

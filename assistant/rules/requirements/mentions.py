"""Something that the other party must be told, in the call's notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.domain.calls import Json
from assistant.domain.roles import Parameter, Role
from assistant.domain.text import shorten
from assistant.rules.action import Action
from assistant.rules.clause import Clause
from assistant.rules.kinds import kinds_said
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.features import with_note
from assistant.rules.scope import Scope, is_about
from assistant.rules.thesaurus import things, topics
from assistant.rules.words import content, cue, has, listed, plain, starts_with, tokens

_CODE = re.compile(r"[a-z0-9#*-]*\d[a-z0-9#*-]*")
_LONGEST_NOTE = 200
_PIECES = re.compile(r"[^,.;:!?，。；：]+")


@dataclass(frozen=True)
class Mention(Requirement):
    points: tuple[str, ...]  # in the user's words
    note: str = ""  # what to write, where the point is only the subject of it

    @classmethod
    def read(cls, clause: Clause) -> list["Mention"]:
        verb = cue("telling").search(clause.rest)
        if verb is None or clause.is_need or not _is_wanted(clause, verb.start()):
            return []
        ends = (cue(name).search(clause.rest, verb.end()) for name in ("note_place", "occasion"))
        end = min((found.start() for found in ends if found), default=len(clause.text))
        told_to = starts_with("indirect_object", clause.rest[verb.end() :])  # "give the courier the door code"
        start = verb.end() + (told_to.end() if told_to else 0)
        said = clause.unread[start:end].replace("|", "").strip(' ,.:"“”')
        said = re.sub(r"(?i)^(that|about|of|to|de|que|dass|qu')\s+", "", said)
        said = "" if cue("in_passing").fullmatch(plain(said)) else said
        points = (
            [said] if content(said) and not has("third_person", plain(said).strip()[-3:]) else _stated(clause.before)
        )
        note = ""
        story = shorten(re.split(r"(?<=[.!?])\s", clause.before.strip())[-1], _LONGEST_NOTE).rstrip(",;: ")
        if points != [said] and not has("self_described", plain(story)):  # "... has to be warned about him"
            points = points or [" ".join(p.text for p in Clause(story, clause.said_at).phrases() if not p.is_person)]
            points, note = [point for point in points if point], story
        if not points or (has("a_number", plain(points[0])) and not _CODE.search(plain(points[0]))):
            return []
        told = next(iter(kinds_said(verb[0].replace("driver", "taxi"))), None)
        hearer = next((m.start for m in topics().find(verb[0]) if not told), len(verb[0]))  # "tell the cleaners"
        clause.take_cue("any_hearer")
        clause.take(verb.start(), verb.start() + hearer)
        clause.take(start, end)
        place = cue("note_place").search(clause.rest)
        told = told or (next(iter(kinds_said(place[0])), None) if place else None)
        clause.take_cue("note_place")
        clause.take_cue("signing_up")
        earlier = [mention.concept for mention in kinds_said(clause.before)][:1]
        clause.implied_kinds = (told.concept,) if told else tuple(earlier) or ("book", "buy")
        return [cls(tuple(points), note)]

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        return (
            has("in_general", clause.plain)
            or bool(clause.kinds())
            or (has("obliged", clause.plain) and bool(scope.topics))
        )

    def say(self) -> str:
        return f"must mention {listed((f'“{point}”' for point in self.points), 'and')}"

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        for point in () if action.partial else self._missing(action):
            parameter = _place_for(point, action)
            if parameter is None:
                yield Problem(None, f"this tool has no note in which to mention “{point}”", certain=False)
            else:
                yield Problem(parameter.name, f"it does not mention “{point}”")

    def supply(self, action: Action) -> Json:
        values: Json = {}
        for point in self._missing(action):
            parameter, code = _place_for(point, action), _CODE.search(plain(point))
            if parameter and parameter.role == Role.IDENTIFIER and code:
                values |= {parameter.name: point[code.start() : code.end()]} if action.lacks(parameter) else {}
            elif parameter:
                current = Action(action.tool, action.args | values, action.situation)
                if point in self._missing(current):
                    values |= with_note(current, self.note or point[0].upper() + point[1:] + ".", parameter)
        return values

    def breaking(self, action: Action) -> Iterator[Json]:
        yield {}

    def eased(self, words: str) -> "Mention | None":
        kept = tuple(point for point in self.points if not _is_made(point, words))
        return replace(self, points=kept) if kept else None

    def after(self, newer: Requirement) -> "Mention | None":
        """A new code for the same thing."""
        fresh = [content(_CODE.sub("", plain(point))) for point in newer.points] if isinstance(newer, Mention) else []
        kept = tuple(point for point in self.points if content(_CODE.sub("", plain(point))) not in fresh)
        return replace(self, points=kept) if kept else None

    def _missing(self, action: Action) -> list[str]:
        roles = (Role.NOTE, Role.PROSE, Role.TITLE, Role.IDENTIFIER, Role.CHOICE, Role.OTHER)
        written = "\n".join(field.text for field in action.given(*roles))
        return [point for point in self.points if not _is_made(point, written)]


def _is_wanted(clause: Clause, position: int) -> bool:
    """The "not" of "must be told not to ring" belongs to what is told."""
    return clause.wants(position) or not (clause.asks or has("negation", clause.plain[:position]))


def _stated(before: str) -> list[str]:
    """What "tell them" refers to: the conditions stated just before it."""
    points = []
    for piece in _PIECES.findall(before)[-5:]:
        opening = cue("self_statement").search(plain(piece))
        said = (piece[opening.end() :] if opening else piece).strip()
        if content(said) and (opening or things().concepts(said)):
            points.append(re.sub(r"^(and|an?) ", "", said))
    return points


def _is_made(point: str, text: str) -> bool:
    if codes := _CODE.findall(plain(point)):
        return all(code in plain(text) for code in codes)
    if concepts := things().concepts(point):
        said = things().concepts(text)
        return all(
            any(other in (c, *things().members(c)) or c in things().members(other) for other in said) for c in concepts
        )
    wanted = content(point)
    return 2 * sum(is_about(word, text) for word in wanted) >= max(1, len(wanted))


def _place_for(point: str, action: Action) -> Parameter | None:
    if _CODE.search(plain(point)):
        for parameter in action.declared(Role.IDENTIFIER):
            if not parameter.required and set(content(point)) & set(
                tokens(f"{parameter.label} {parameter.description}")
            ):
                return parameter
    free = [p for p in action.declared(Role.OTHER) if has("needs_field", plain(f"{p.label} {p.description}"))]
    notes = sorted(action.declared(Role.NOTE), key=lambda parameter: parameter.required)
    return next(iter(notes or free or action.declared(Role.PROSE)), None)

"""Has the model write a rule's form, and checks that form against the user's words."""

import re
from dataclasses import replace
from datetime import datetime

from assistant.domain.language import language_of
from assistant.domain.text import shorten, storable
from assistant.models.cues import Cue
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatMessage, ChatModel
from assistant.rules import grammar
from assistant.rules.form import NO_FORM, Form, Provision, printed
from assistant.rules.grounds import Grounds
from assistant.rules.judge import Judge
from assistant.rules.kinds import covered
from assistant.rules.language import MOST_LINES, FormError, parse, parse_slots
from assistant.rules.profiles import NO_ANSWER
from assistant.rules.requirements.avoid import Avoid
from assistant.rules.requirements.never import Judged
from assistant.rules.requirements.times import During, Times
from assistant.rules.requirements.without import Without
from assistant.rules.scope import Scope

MAX_RULE_LENGTH = 2000  # characters: anything longer is a document, not a rule

_LONG, _SHORT = Prompt(__file__, "rule_form"), Prompt(__file__, "rule_form_short")
_TRANSLATE = Prompt(__file__, "rule_translate")
ADVISORY: Form = (Provision(Scope(), Judged()),)


def as_form(words: str) -> Form | None:
    """Words that are already in the form language need no model."""
    try:
        return parse(words) or None
    except FormError:
        return None


def write(words: str, said_at: datetime, model: ChatModel, context: str = "") -> Form:
    """`context` says what a "them" or a "that" stands for. Raises ModelError."""
    if len(words) > MAX_RULE_LENGTH:
        return ADVISORY
    grounds = Grounds(f"{context}\n{words}", said_at)
    asked = [("Context", shorten(context, 700)), ("Dates", grounds.dates_in_words()), ("Rule", words)]
    return _written(asked, grounds, model, form_cue(grounds))


def form_cue(grounds: Grounds) -> Cue:
    """That words ask nothing of any action is for the chat model to say, since a rule is then not checked."""
    return Cue("form", grounds.text.strip(), tuple(grounds.named_dates()), declining=NO_FORM)


def rewrite(form: Form, words: str, change: str, said_at: datetime, model: ChatModel) -> Form:
    """What later words leave of a form. An empty one means that they lift it. Raises ModelError."""
    change = shorten(change, MAX_RULE_LENGTH)
    dates = Grounds(change, said_at).dates_in_words()
    asked = [("Dates", dates), ("Rule", shorten(words, MAX_RULE_LENGTH)), ("Form", printed(form)), ("Change", change)]
    return _written(asked, Grounds(f"{printed(form)}\n{change}", said_at), model)


def times_of(during: During, judge: Judge) -> Times | None:
    """When a named stretch is, by what memory holds now."""

    def checked(answer: str, notes: str) -> str:
        try:
            slots = parse_slots(answer.strip().strip("`"))
        except FormError:
            return ""
        is_sound = not any(Grounds(notes, judge.situation.now).faults_in(slots))
        return Times(slots).as_condition() if is_sound else ""

    found = judge.period(during.name, checked, lambda notes: grammar.of_slots(Grounds(notes, judge.situation.now)))
    return Times(parse_slots(found), during.banned) if found else None


def translate(reading: str, words: str, model: ChatModel) -> str | None:
    """The reading in the language of the user's words, if that is not English and no number was changed on the way."""
    if language_of(words) == "en" or not model.info.large:  # a small one translates the user's words instead
        return None
    try:
        answer = model.complete(replace(_TRANSLATE.request(words=shorten(words, 300), text=reading), max_tokens=300))
    except NO_ANSWER:
        return None
    # A model may give the sample back, which would pass for what it understood.
    text = " ".join(storable(answer.text).replace(words.strip(" .。"), "").split()).lstrip(" .。")
    ours, theirs = ({int(digits) for digits in re.findall(r"\d{1,12}", each)} - {0} for each in (reading, text))
    return text if text and not answer.truncated and ours <= theirs else None


def _written(asked: list[tuple[str, str]], grounds: Grounds, model: ChatModel, cue: Cue | None = None) -> Form:
    """A line that is still unsound after one correction is left to the judge, so that nothing goes unchecked."""
    prompt = _LONG if model.info.large else _SHORT
    request = prompt.request(case="\n".join(f"{name}: {text}" for name, text in asked if text))
    if model.info.large:
        request = replace(request, max_tokens=400)
    else:
        allowed = grammar.of_forms(grounds) if model.info.grammar else None
        request = replace(request, max_tokens=120, grammar=allowed, cue=cue)
    for _ in range(2):
        answer = model.complete(request)
        lines = [line.strip("` \t") for line in storable(answer.text).split("\n") if not line.startswith("```")]
        lines = [line for line in lines if line][:MOST_LINES]
        if [line.lower() for line in lines] == [NO_FORM]:
            return ()
        form, faults = _checked([line for line in lines if line.lower() != NO_FORM], grounds)
        form = form if model.info.large else tuple(dict.fromkeys(map(_widened, form)))
        if form and not faults and not answer.truncated:
            return form
        fault = "; ".join(faults) or "it is empty or cut short"
        again = ChatMessage("user", f"That form is wrong: {fault}. Write it again. Use `judged` where nothing fits.")
        messages = (*request.messages, ChatMessage("assistant", answer.text or "?"), again)
        request = replace(request, messages=messages, cue=None)
    return form or ADVISORY


def _widened(provision: Provision) -> Provision:
    """A small model takes one kind of booking for another. Where a topic or a name does the narrowing, all count."""
    scope = provision.scope
    if isinstance(provision.requirement, Avoid) and covered(scope.kinds) <= covered(("bookings", "goods", "spending")):
        kinds = (*scope.kinds, "bookings", "spending")
    elif isinstance(provision.requirement, Without) and "orders" in scope.kinds:
        kinds = (*scope.kinds, "lists")
    elif scope.topics and covered(scope.kinds) <= covered(("tables", "travel")):
        kinds = ("bookings",)
    else:
        return provision
    kept = (kind for kind in kinds if not any(covered((kind,)) < covered((other,)) for other in kinds))
    return replace(provision, scope=replace(scope, kinds=tuple(dict.fromkeys(kept))))


def _checked(lines: list[str], grounds: Grounds) -> tuple[Form, list[str]]:
    form: list[Provision] = []
    faults: list[str] = []
    for line in lines:
        try:
            [provision] = parse(line)
        except FormError as error:
            form += ADVISORY
            faults.append(f"in `{line}`: {error}")
            continue
        found = list(grounds.faults(provision))
        form.append(Provision(Scope(provision.scope.kinds), Judged()) if found else provision)
        faults += found
    return tuple(dict.fromkeys(form)), faults

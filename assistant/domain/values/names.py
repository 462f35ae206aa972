"""Proper names, by their capitals."""

import re

from assistant.domain.caching import cached_by_text
from assistant.domain.dates.vocabulary import MONTHS, WEEKDAYS
from assistant.domain.people import canonical_relation
from assistant.domain.text import CJK, FUNCTION_WORDS, fold, stem
from assistant.domain.values.codes import find_codes
from assistant.domain.values.value import Value

_WORD = re.compile(rf"(?<![^\W_{CJK}])[^\W\d_{CJK}][^\W_{CJK}]*(?:['’-](?!s\b)[^\W\d_{CJK}]+){{0,3}}")
_TITLES = frozenset("dr mr mrs ms mx prof st mt sr sra".split())
_LINK = re.compile(r" (?:(?:&|of|de|del|de la|da|di|du|van|von|van der|van den|la|le|al|bin) )?|['’]s ")
_POSSESSIVE = re.compile(r"['’]s(?:$|[.,!?]| (?:at|on|for|in|to|and|today|tonight|tomorrow)\b)")
_PLURAL_SUBJECT = re.compile(r"[A-Z][a-z]+s(?: (?:are|were|have|go|must|should|only)\b|:)")
_AFTER_A_VERB = re.compile(r" (?:up|out|off|down|it|them|him|me|us|an?|I(?= [a-z]))\b(?![-'’])")
_FIRST_NAMES = ("april", "may", "june", "august")
_NEVER = frozenset((*WEEKDAYS, *MONTHS, "am", "pm", "ok", "sms", "dm", "i", "i'm", "i'll", "i've", "i'd"))
_SHORT_DATES = frozenset("mon tue tues wed thu thur thurs fri sat feb mar apr jun jul aug sep sept oct nov dec".split())
# A capital proves nothing at the start of a sentence, so these everyday openers are not taken for names there.
_OPENERS = FUNCTION_WORDS | frozenset(
    stem(word)
    for word in """actually add allergic almost already although always another anyone anything anyway apparently
    arrange ask avoid back bad best big block book both bought breakfast bring btw budget buy call came cancel cc
    change check cheers choose coffee come confirm cool correction create day dear delete dinner done draft drink
    drive drop drove during each eat eight either email even evening ever every everyone everything feel felt few
    fifty finally find finish first five flight follow food forget forgot forty forward found four fyi gave get give
    go going good got great guess happy hate heads hello help hey hi hmm hold home honestly hope hotel however invite
    invoice join keep kid last late later learn leave left less letter like list listen live lol long look lost love
    lunch made mail make many mark maybe meet meeting message met might money morning move must need neither never new
    news next nice night nine nobody none nope note nothing notice office often old open order other paid pay people
    perhaps phone pick plan play post prefer print put quick quit quote ran read receipt remember remind reminder
    remove renew rent reply reschedule reserve right ring run said same save saw say schedule scratch search second
    see sell send sent set seven share ship shop show sign since six small sold someone something sometimes soon sorry
    spent start stay still stop suggest sure switch table take talk taxi tell ten text thank thanks thing think thirty
    though thought three time today told tomorrow tonight took top train transfer try turn twenty two ugh under unless
    update use usually wait wake walk want watch week weekend well went whatever whenever whether whose wish without
    work wow write wrote yeah year yep yesterday yet el la los las mi mis un una por para hoy mañana reserva compra
    envía paga pide pon manda recuérdame bestell bestelle buche schick schicke zahle erinnere réserve commande envoie
    rappelle prenota ordina ricordami der die das ich wir mein meine bitte heute le les je mon ma mes nous il elle io
    mia mio eu meu minha""".split()
)


@cached_by_text
def find_names(text: str) -> list[Value]:
    """Runs of capitalised words, such as "Dr Okafor" and "Salt & Stone"."""
    hidden = {i for code in find_codes(text, "email", "url", "path") for i in range(code.start, code.end)}
    runs: list[list[re.Match[str]]] = []
    for word in _WORD.finditer(text):
        if not word[0][0].isupper() or word.start() in hidden or any(c.isdigit() for c in word[0]):
            continue
        if runs and _continues(text, runs[-1][-1], word):
            runs[-1].append(word)
        elif _can_open(text, word):
            runs.append([word])
    spans = [_span(text, run) for run in runs if len(run) > 1 or _stands_alone(run[0][0])]
    return [Value("name", start, end, text[start:end]) for start, end in spans]


def _span(text: str, run: list[re.Match[str]]) -> tuple[int, int]:
    """The "'s" of "at Dunne's" is part of the name; that of "Priya's birthday" is not."""
    start, end = run[0].start(), run[-1].end()
    is_place = text.endswith((" at ", " from "), 0, start) and _POSSESSIVE.match(text, end)
    return start, end + 2 if is_place else end


def _is_never_a_name(word: str) -> bool:
    return word in _NEVER or word.removesuffix("s") in WEEKDAYS or word in _SHORT_DATES


def _continues(text: str, last: re.Match[str], word: re.Match[str]) -> bool:
    if word.start() - last.end() > 10 or _is_never_a_name(fold(word[0])):
        return False
    gap = text[last.end() : word.start()]
    abbreviated = fold(last[0]) in _TITLES or len(last[0]) == 1
    return _LINK.fullmatch(gap) is not None or (gap == ". " and abbreviated)


def _can_open(text: str, word: re.Match[str]) -> bool:
    folded = fold(word[0])
    if _is_never_a_name(folded) and folded not in _FIRST_NAMES:
        return False
    before = text[max(0, word.start() - 8) : word.start()].rstrip(" \t\"'“‘(*-•¿¡")
    if before and before[-1] not in ".!?:\n":
        return True
    is_verb_form = len(folded) > 5 and folded.endswith(("ed", "ing", "ally", "tely", "ntly"))
    is_verb_form = is_verb_form or _AFTER_A_VERB.match(text, word.end()) is not None
    return not (folded in _OPENERS or stem(folded) in _OPENERS or is_verb_form or _is_plural(text, word))


def _is_plural(text: str, word: re.Match[str]) -> bool:
    return len(word[0]) > 6 and _PLURAL_SUBJECT.match(text, word.start()) is not None


def _stands_alone(word: str) -> bool:
    folded = fold(word)
    is_common = folded in FUNCTION_WORDS or folded in _TITLES or folded in _FIRST_NAMES
    return len(word) > 1 and not is_common and not canonical_relation(word)

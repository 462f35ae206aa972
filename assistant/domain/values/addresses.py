"""Street addresses: "14 Alder Row, Flat 2", "Rua das Flores 12", "Lindenstraße 5", "建国路88号"."""

import re
from collections.abc import Iterator
from functools import cache

from assistant.domain.dates.vocabulary import MONTHS, WEEKDAYS
from assistant.domain.streets import STREET_ENDINGS, STREET_PREFIXES, STREET_TYPES
from assistant.domain.text import CJK, FUNCTION_WORDS, has_cjk
from assistant.domain.values.value import Value

_WORD = rf"[^\W\d_{CJK}][^\W_{CJK}]{{0,24}}(?:['’-][^\W\d_]{{1,20}}){{0,3}}"
_HOUSE = r"\d{1,5}(?:[a-z]\b|[/-]\d{1,4}[a-z]?\b)?"
_UNIT = r"(?:(?:apt|apartment|flat|unit|suite|ste|floor|room|piso)\.? ?#?|#)(?:\d{1,4}[a-z]?|(?<= )[b-h])\b"
_START = r"(?<![A-Za-z0-9_$€£:./-])"
_LINKS = "de|del|della|dei|di|da|das|do|dos|du|des|la|las|los|le"
# Counting words: "a 10 minute walk" and "2 bedroom place" are no addresses.
_MEASURES = frozenset(
    """minute minutes min mins hour hours hr day days week weeks month months year years night nights mile miles km k
    metre meter metres meters foot feet ft bed bedroom star person people am pm oclock th percent gb tb wheel lane hard
    usb flash dollars euros pounds kids times""".split()
)
_NOT_A_NAME = FUNCTION_WORDS | _MEASURES | set(WEEKDAYS) | {"today", "tomorrow", "tonight", "next", "every", "near"}
_PLAIN_TYPES = frozenset(
    """approach bank bend chase common corner end fields green landing loop park run view yard passage circuit point
    side head mount grange orchard paddock reach spinney strand""".split()
)
_CITY = re.compile(rf"(?:, ?| in | en | à | em | a )(?:\d{{4,5}}(?:-\d{{3}})? )?({_WORD}(?: {_WORD}){{0,2}})")
_CHINESE_LEAD = re.compile(r".*(?:住在|搬到|送到|寄到|地址是|地址|[在是到去了住从往的])")
_CHINESE_CITY = re.compile(rf"(?:[{CJK}]{{2,3}}省)?([{CJK}]{{2,3}})市")


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    types, prefixes = ("|".join(sorted(words, key=lambda w: (-len(w), w))) for words in (STREET_TYPES, STREET_PREFIXES))
    unit = rf"(?:,? {_UNIT})?"
    name = rf"(?:{_WORD}|\d{{1,3}}(?:st|nd|rd|th))"
    patterns = (
        rf"{_START}(?:{_UNIT},? )?{_HOUSE},? (?P<name>(?:(?:st\. )?{name} ){{1,3}}?)"
        rf"(?P<type>{types})(?: (?:{types}))?\b(?!['’-]\w)"
        rf"(?: (?-i:North|South|East|West|[NS][EW]|[NSEW])\b)?{unit}",
        rf"{_START}{_HOUSE}(?: bis)?,? (?:rue|avenue|boulevard|bd|chemin|impasse|allée|quai|place(?= d))"
        rf" (?:(?:{_LINKS}) ){{0,2}}(?P<name>{_WORD})(?: (?-i:(?=[A-ZÉ])){_WORD}){{0,2}}{unit}",
        rf"\b(?P<type>{prefixes})\.? (?:(?:{_LINKS}) ){{0,2}}(?P<name>{_WORD}(?: {_WORD}){{0,3}}?),? "
        rf"(?:n[.º°o]{{1,2}} ?)?{_HOUSE}(?![\d:]){unit}",
        rf"\b(?P<name>(?:(?-i:[A-ZÄÖÜ])\w{{2,20}}er |[^\W\d_{CJK}][^\W\d_{CJK}-]{{1,24}}-?(?:[^\W\d_]{{2,20}}-)?))"
        rf"(?P<type>{'|'.join(STREET_ENDINGS)})\.? {_HOUSE}(?![\d:])",
        # A street of any other type, where the words before it leave no doubt.
        rf"(?:(?<=live at )|(?<=lives at )|(?<=address is )|(?<=house is )|(?<=home is )|(?<=moved to )){_HOUSE} "
        rf"(?P<name>(?-i:(?=[A-Z][a-z]))(?!(?:{'|'.join(MONTHS)})\b){_WORD}(?: (?-i:(?=[A-Z][a-z])){_WORD}){{0,2}})",
    )
    return tuple(re.compile(pattern, re.IGNORECASE) for pattern in patterns)


@cache
def _chinese() -> re.Pattern[str]:
    return re.compile(
        rf"[{CJK}]{{2,20}}(?:路|街|大道|巷|胡同) ?[\d一二三四五六七八九十百]{{1,5}} ?[号號弄]"
        r"(?:院? ?\d{1,4} ?(?:号楼|号|栋|幢|单元|楼|层|室)){0,4}"
    )


def find_addresses(text: str) -> Iterator[Value]:
    for pattern in _patterns():
        position = 0
        while match := pattern.search(text, position):
            position = match.start() + 1
            if _is_street(match):
                position = match.end()
                yield Value("address", *match.span(), match[0], city=_city_after(text, match))
    for match in _chinese().finditer(text) if has_cjk(text) else ():
        lead = _CHINESE_LEAD.match(match[0][: max(0, len(re.split("[路街巷]|大道|胡同", match[0])[0]) - 1)])
        start = match.start() + (lead.end() if lead else 0)
        city = _CHINESE_CITY.match(text, start)
        yield Value("address", start, match.end(), text[start : match.end()], city=city[1] if city else None)


def _is_street(match: re.Match[str]) -> bool:
    name, kind = match["name"], (match.groupdict().get("type") or "").lower()
    words = name.lower().split()
    if words[0] == "the" and name[0] == "T":
        words.pop(0)
    if not _NOT_A_NAME.isdisjoint(words) or (words and words[0] in MONTHS and name.islower()):
        return False
    english_too = (
        kind in _PLAIN_TYPES or kind == "ring" or (kind in ("via", "place", "route") and match[0][0].isalpha())
    )
    if kind == "ring" and not re.search("(?:en|er|s|-)$", name):
        return False
    return not english_too or (name[0].isupper() and (kind in ("ring", "via") or match["type"][0].isupper()))


def _city_after(text: str, address: re.Match[str]) -> str | None:
    if not (match := _CITY.match(text, address.end())):
        return None
    words = match[1].split()
    if address[0].islower() and match[1].islower():
        # Without capitals to go by, a town is one word that ends its clause.
        closed = len(words) == 1 or words[1] in FUNCTION_WORDS
        plain = words[0].lower() in _NOT_A_NAME or words[0] in (
            "lol",
            "btw",
            "thanks",
            "pls",
            "right",
            "standard",
            "express",
        )
        return words[0] if closed and not plain and not words[0].endswith(("ing", "ly")) else None
    town = []
    for word in words:
        if not word[0].isupper() or word.lower() in _NOT_A_NAME or word.lower() in MONTHS or not word[1:].islower():
            break
        town.append(word)
    return " ".join(town) or None

"""Numbers as people write them: in digits, in words, and in Chinese numerals."""

import re
from collections.abc import Sequence
from functools import cache

CHINESE_NUMERALS = "零〇一二两兩三四五六七八九十百千万"
_CHINESE_DIGITS = dict(zip("零〇一二两兩三四五六七八九", (0, 0, 1, 2, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
_CHINESE_SCALES = {"十": 10, "百": 100, "千": 1000}

# Zero to nineteen, then the tens, a hundred and a thousand, without accents. "-" stands for a number of several words.
_CARDINALS = {
    "en": """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
        seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand""",
    "es": """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis
        diecisiete dieciocho diecinueve veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa cien/ciento
        mil""",
    "de": """null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn sechzehn
        siebzehn achtzehn neunzehn zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig hundert tausend""",
    "fr": """zero - deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize - - -
        vingt/vingts trente quarante cinquante soixante septante huitante nonante cent/cents mille""",
    "pt": """zero - dois/duas tres quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze quinze
        dezasseis/dezesseis dezassete/dezessete dezoito dezanove/dezenove vinte trinta quarenta cinquenta sessenta
        setenta oitenta noventa cem/cento mil""",
    "it": """zero - due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici
        diciassette diciotto diciannove venti trenta quaranta cinquanta sessanta settanta ottanta novanta cento
        mille""",
}
MULTIPLES = {"once": 1.0, "twice": 2.0}
_VALUES = (*range(20), *range(20, 100, 10), 100, 1000)
_JOINERS = {"en": "and", "es": "y", "fr": "et", "pt": "e"}
_LONGEST_NUMBER = 12
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")
_DECIMAL_COMMA = frozenset({"es", "de", "fr", "pt", "it"})


@cache
def _cardinals(language: str) -> dict[str, int]:
    listed = _CARDINALS.get(language, _CARDINALS["en"]).split()
    table = {word: value for forms, value in zip(listed, _VALUES, strict=True) for word in forms.split("/")}
    table.pop("-", None)
    units = {word: value for word, value in table.items() if 0 < value < 10}
    tens = {word: value for word, value in table.items() if 20 <= value < 100}
    if language == "de":
        units["ein"] = units.pop("eins")
        table |= {f"{unit}und{ten}": u + t for unit, u in units.items() for ten, t in tens.items()}
        table |= {unit + scale: u * table[scale] for unit, u in units.items() for scale in ("hundert", "tausend")}
    elif language == "es":
        table |= {f"veinti{unit}": 20 + u for unit, u in units.items()}
        table |= {f"{unit}cientos": 100 * u for unit, u in units.items()} | {"quinientos": 500}
    elif language == "it":
        table |= {ten[: -1 if u == 8 else None] + unit: u + t for unit, u in units.items() for ten, t in tens.items()}
    return table


def read_number_words(words: Sequence[str], start: int, language: str) -> tuple[int, int] | None:
    """The number spelled from `words[start]` on, and the index after it. "five thirty" is two numbers."""
    table = _cardinals(language)
    if words[start] not in table:
        return None
    total, end = table[words[start]], start + 1
    while end < min(len(words), start + _LONGEST_NUMBER):
        joined = words[end] == _JOINERS.get(language) and (language != "en" or total % 100 == 0)
        value = table.get(words[end + joined]) if end + joined < len(words) else None
        extended = _extend(total, value, language) if total and value else None
        if extended is None:
            break
        total, end = extended, end + joined + 1
    return total, end


def _extend(total: int, value: int, language: str) -> int | None:
    if value == 1000:
        return total * value if total < 1000 else None
    if value == 100:
        return total + total % 100 * 99 if total % 100 else None
    if language == "fr" and total % 100 == 4 and value == 20:
        return total + 76
    if language == "fr" and ((total % 100 in (60, 80) and value < 20) or (total % 10 == 0 and 7 <= value <= 9)):
        return total + value
    room = 1000 if total % 1000 == 0 else 100 if total % 100 == 0 else 10 if total % 10 == 0 < total % 100 - 10 else 0
    return total + value if value < room else None


def read_chinese_number(numerals: str) -> int:
    """Reads 二十五, 两千五 (2500) and 二〇二六."""
    if all(numeral in _CHINESE_DIGITS for numeral in numerals):
        return int("".join(str(_CHINESE_DIGITS[numeral]) for numeral in numerals))
    total = section = digit = 0
    scale = 10
    for numeral in numerals:
        if numeral == "万":
            total, section, digit, scale = (total + section + digit or 1) * 10_000, 0, 0, 10_000
        elif numeral in _CHINESE_SCALES:
            scale = _CHINESE_SCALES[numeral]
            section, digit = section + (digit or 1) * scale, 0
        else:
            digit = _CHINESE_DIGITS[numeral]
            scale = scale if digit else 10
    return total + section + digit * scale // 10


def read_digits(digits: str, language: str = "en") -> float | None:
    """Reads 1,200.50, 1.200,50 and 12,5. None for what is no single number, such as 1.2.3."""
    grouped = _GROUPED.fullmatch(digits)
    if grouped and (digits.count(grouped[1]) > 1 or (grouped[1] == ".") == (language in _DECIMAL_COMMA)):
        return float(digits.replace(grouped[1], ""))
    point = max(digits.rfind("."), digits.rfind(","))
    if point < 0:
        return float(digits)
    whole = digits[:point]
    if not whole.isdecimal() and (digits[point] in whole or not _GROUPED.fullmatch(whole)):
        return None
    return float(re.sub("[.,]", "", whole) + "." + digits[point + 1 :])

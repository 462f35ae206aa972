"""Numbers, with the currency, percent sign or counted word that goes with them."""

import re
from collections.abc import Iterator
from functools import cache

from assistant.domain.dates.vocabulary import WEEKDAYS
from assistant.domain.language import language_of
from assistant.domain.numerals import CHINESE_NUMERALS, read_chinese_number, read_digits, read_number_words
from assistant.domain.text import CJK, FUNCTION_WORDS, unaccented
from assistant.domain.values.value import Value

_CURRENCIES = """$: $ dollar dollars buck bucks dólar dólares dolares dollari; USD: us$ 美元 美金; CAD: c$ ca$ 加元;
    AUD: a$ au$ 澳元; NZD: nz$; HKD: hk$ 港币 港元; SGD: s$; BRL: r$ reais; EUR: € euro euros 欧元 欧;
    GBP: £ pound pounds quid sterline libras livres 英镑; CNY: ¥ ￥ yuan rmb 元 块钱 块 人民币;
    JPY: yen 円 日元; INR: ₹ rs rupee rupees;
    KRW: ₩ 韩元; CHF: franc francs franken franchi francos; PLN: zł zloty; MXN:; kr: kroner kronor;
    SEK:; NOK:; DKK:; CZK:; ZAR: rand; ILS: ₪ shekels;
    THB: ฿ baht; AED: dirhams; NGN: ₦ naira"""
_SCALES = {"k": 1e3, "grand": 1e3, "thousand": 1e3, "million": 1e6, "billion": 1e9, "千": 1e3, "万": 1e4, "dozen": 12}
_NOTES = {"fiver": 5.0, "tenner": 10.0}
_MEASURE_WORDS = "个個位人份张張瓶件双本只台杯盒包袋箱斤间套条次岁辆支节碗把束罐"
_DIGITS = re.compile(
    r"(?:(?<![A-Za-z0-9_])|(?<=\bR)(?=[0-9]{1,3},[0-9]{3}|[1-9][0-9]{0,3}[05]\b(?!-)))(?<![0-9][.,])[0-9]{1,15}(?:[.,][0-9]{1,6}){0,5}(?![0-9])"
)
_CHINESE = re.compile(
    rf"(?<![第{CHINESE_NUMERALS}\d])(?!百分之)[{CHINESE_NUMERALS}]{{1,12}}(?![{CHINESE_NUMERALS}])"
    rf"(?:(?=[{_MEASURE_WORDS}元块美欧英日港])(?!块儿|日)|(?<=.[十百千万])|(?<=[百千万].)|(?<=百分之.)|(?<=十.))"
)
_WORD = re.compile(rf"[^\W\d_{CJK}]+|[^\s-]")
_SCALE = re.compile(rf" ?({'|'.join(_SCALES)})(?![a-z])", re.IGNORECASE)
_PERCENT = re.compile(
    r" ?(?:[%％]|(?:percent|per cent|por ciento|prozent|pour cent|por cento|per cento)\b)", re.IGNORECASE
)
_UNIT = re.compile(rf"[ -]?([{_MEASURE_WORDS}]|[^\W\d_{CJK}]{{1,30}})")
_NO_UNITS = FUNCTION_WORDS | {"today", "tonight", "tomorrow", "next", "last", "every", *WEEKDAYS}
_DETERMINERS = frozenset("the this that which no any every each some another".split())


@cache
def _currencies() -> tuple[dict[str, str], re.Pattern[str], re.Pattern[str]]:
    entries = [entry.strip().split(":") for entry in _CURRENCIES.split(";")]
    codes = {form: code for code, forms in entries for form in (code.lower(), *forms.split())}
    forms = sorted(codes, key=len, reverse=True)
    leading = "|".join(re.escape(f) for f in forms if f == codes[f].lower() or f in ("rs", "rmb") or not f.isalpha())
    before = re.compile(rf"(?<![a-z])({leading}) ?$", re.IGNORECASE)
    trailing = "|".join(map(re.escape, forms))
    after = re.compile(rf" ?(?!pounds? of )({trailing})(?![a-z]|(?<=[$€£¥])[0-9])", re.IGNORECASE)
    return codes, before, after


def find_amounts(text: str) -> Iterator[Value]:
    language = language_of(text)
    for match in _DIGITS.finditer(text):
        if (number := read_digits(match[0], language)) is not None:
            yield _amount(text, *match.span(), number)
    for match in _CHINESE.finditer(text):
        yield _amount(text, *match.span(), read_chinese_number(match[0]))
    tokens = list(_WORD.finditer(text))
    words = [unaccented(token[0]) for token in tokens]
    index = 0
    while index < len(words):
        spelled = read_number_words(words, index, language)
        if note := _NOTES.get(words[index]):
            yield Value("money", *tokens[index].span(), tokens[index][0], note)
        if words[index] == "dozen":
            spelled = (6 if "half" in words[max(0, index - 2) : index] else 12), index + 1
        if spelled and not (spelled[0] == 1 and _is_a_pronoun(words[max(0, index - 3) : index])):
            yield _amount(text, tokens[index].start(), tokens[spelled[1] - 1].end(), spelled[0])
        index = spelled[1] if spelled else index + 1


def _is_a_pronoun(before: list[str]) -> bool:
    """Whether these words make "one" a thing and no count, as in "the best-rated one"."""
    for word in reversed(before):
        if word in _DETERMINERS:
            return True
        if word in FUNCTION_WORDS or not word.isalpha():
            break
    return False


def _amount(text: str, start: int, end: int, number: float) -> Value:
    codes, before, after = _currencies()
    if scale := _SCALE.match(text, end):
        number, end = number * _SCALES.get(scale[1].lower(), 1), scale.end()
    leading, trailing = before.search(text, max(0, start - 5), start), after.match(text, end)
    if leading and trailing and not trailing[1].isupper():
        trailing = None
    if not leading and text.endswith("R", 0, start):
        return Value("money", start - 1, end, text[start - 1 : end], float(number), "ZAR")
    if currency := trailing or leading:
        start, end = leading.start() if leading else start, trailing.end() if trailing else end
        return Value("money", start, end, text[start:end], float(number), codes.get(currency[1].lower()))
    percent = _PERCENT.match(text, end)
    if percent or text.endswith("百分之", 0, start):
        start, end = (start, percent.end()) if percent else (start - 3, end)
        return Value("percent", start, end, text[start:end], float(number), "%")
    unit = _UNIT.match(text, end)
    word = unit[1].lower() if unit and unit[1].lower() not in _NO_UNITS else None
    return Value("number", start, end, text[start:end], float(number), word)

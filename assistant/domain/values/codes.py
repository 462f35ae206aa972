"""Strings that only work when exact: addresses on the net, phone numbers, paths and reference numbers."""

import re
from collections.abc import Iterator
from functools import cache

from assistant.domain.values.value import Kind, Value

_EDGE = r"(?<![A-Za-z0-9_])"
_PATH_PART = r"[^\s<>\"'`|,;()，。；、]"
_PATTERNS: dict[Kind, str] = {
    "email": r"(?<![A-Za-z0-9._%+-])[A-Za-z0-9][A-Za-z0-9._%+'-]{0,63}@(?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z]{2,24}",
    "url": rf"{_EDGE}(?:(?:https?://|www\.)[!#-&(-;=?-~]{{2,2000}}"
    r"|(?<![./@-])(?:[a-z0-9-]{1,63}\.){1,4}(?:com|org|net|io|dev|edu|gov|co\.uk)\b(?:/[!#-&(-;=?-~]{0,2000})?)",
    "path": rf"(?<![\w/.~:\\])(?:~/|\.\.?/|/(?=[A-Za-z.])|[A-Za-z]:\\){_PATH_PART}{{1,1000}}"
    r"|(?<![A-Za-z0-9_./-])[A-Za-z0-9_./-]{1,200}"
    r"\.(?:pdf|docx?|xlsx?|pptx?|txt|md|csv|json|ya?ml|toml|py|png|jpe?g|zip|ics)\b",
    "phone": rf"{_EDGE}(?<![$€£.,-])(?:\+[0-9]{{1,3}}[ .-]?)?(?:\([0-9]{{1,4}}\)[ .-]?)?"
    r"[0-9]{1,12}(?:[ .-][0-9]{2,8}){0,5}(?![A-Za-z0-9:])",
    "identifier": rf"{_EDGE}(?:[A-Z]{{2}}[0-9]{{2}}(?: [A-Z0-9]{{4}}){{2,7}}(?: [0-9]{{1,3}}\b)?"
    r"|[0-9]{4}(?: [0-9]{4}){2,4}\b|[A-Z]{2}[0-9]{2} [A-Z]{3}\b"
    r"|#?[A-Za-z0-9]{1,40}(?:(?:[-_/]|(?<=[0-9])\.(?=[0-9]))[A-Za-z0-9]{1,40}){0,8})",
}
_PHONE_CUE = re.compile(
    r"phone|mobile|cell|\btel|call|ring|text|whatsapp|reach|fax|电话|手机|handy|móvil", re.IGNORECASE
)
_CODE_CUE = re.compile(
    r"account|customer|member|policy|invoice|order|booking|reference|\bref\b|code|\bid\b|loyalty|card|serial|tracking"
    r"|账号|卡号|编号|单号|户号|会员",
    re.IGNORECASE,
)
_NUMBERED = re.compile(
    r"(?:number|\bno\.|\bnr\.?|\bref|reference|code|\bid|nummer|número|numéro|号码?)(?: is|:|是)? ?$", re.IGNORECASE
)
_IBAN_START = re.compile(r"\b[A-Z]{2}[0-9]{2} (?:[A-Z0-9]{4} )*$")
_QUANTITY = re.compile(
    r"[0-9]+(?:-[0-9]{1,4}|/[0-9]+|(?:\.[0-9]+)+)?"
    r"(?:-?(?:st|nd|rd|th|s|k|m|g|l|x|kg|mg|km|cm|mm|ml|lbs?|oz|gb|tb|mb|ft|in|am|pm|eur|usd|gbp)"
    r"|(?:-[a-z]{3,})+)?|x[0-9]{1,2}",
    re.IGNORECASE,
)
_DATE = re.compile(r"[0-9]{4}-[01][0-9]-[0-3][0-9]|[0-3]?[0-9]\.[01]?[0-9]\.[0-9]{4}|[0-9]{1,3}(?:\.[0-9]{3})+$")


@cache
def _pattern(kind: Kind) -> re.Pattern[str]:
    return re.compile(_PATTERNS[kind])


def find_codes(text: str, *kinds: Kind) -> Iterator[Value]:
    for kind in kinds:
        for match in _pattern(kind).finditer(text):
            written = match[0].rstrip(".,;:!?)]}")
            before = text[max(0, match.start() - 40) : match.start()]
            if (kind == "phone" and not _is_phone(written, before)) or (
                kind == "identifier" and not _is_identifier(written, before)
            ):
                continue
            yield Value(kind, match.start(), match.start() + len(written), written)


def _is_phone(written: str, before: str) -> bool:
    digits = sum(character.isdigit() for character in written)
    if not 7 <= digits <= 15 or _DATE.match(written) or _IBAN_START.search(before):
        return False
    if written[0] in "+(" or _PHONE_CUE.search(before):
        return True
    if _CODE_CUE.search(before):
        return False
    if written.isdigit():
        return (written[0] == "0" and digits >= 10) or re.fullmatch("1[3-9][0-9]{9}", written) is not None
    return digits >= 9 or re.fullmatch("[0-9]{3}-[0-9]{4}", written) is not None


def _is_identifier(written: str, before: str) -> bool:
    if not any(character.isdigit() for character in written):
        return False
    if written.isdigit():
        if re.search(r"[0-9][.,]$", before):  # the end of 10,000
            return False
        labelled = len(written) >= 3 and (written[0] == "0" or _NUMBERED.search(before) is not None)
        return labelled or len(written) >= 7 or (len(written) >= 5 and _CODE_CUE.search(before) is not None)
    return not _QUANTITY.fullmatch(written) or (len(written) >= 7 and written.replace("-", "").isdigit())

"""Masks keys, passwords and card numbers before anything is written. Phone and account numbers are ordinary facts."""

import re

MASK = "[secret]"

_TOKEN = re.compile(
    r"""-----BEGIN[A-Z ]{0,30}PRIVATE\ KEY(?:\ BLOCK)?-----.*?(?:-----END[A-Z ]{1,50}-----|\Z)
    |(?<![A-Za-z0-9_-])(?:
        (?:sk|pk|rk)[-_](?=[\w-]{0,40}\d)[\w-]{16,}
        |(?:gh[pousr]|github_pat|hf|npm|gsk|whsec|shpat)_\w{20,}
        |(?:glpat|xox[abeprs]|xai|pypi)-[\w-]{16,}
        |(?:AKIA|ASIA)[A-Z0-9]{16}
        |AIza[\w-]{30,}
        |eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}
    )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_IN_URL = re.compile(r"://[^\s/:@]{0,100}:(?P<value>[^\s/@]{1,200})@")
_HEADER = re.compile(r"\b(?:Bearer|Authorization: *Basic) +(?P<value>(?=[A-Za-z]*[\d._=+/-]\S)[\w.~+/=-]{16,})")

_LABEL = r"""(?:(?<![a-z])(?:pass(?:word|wd|phrase|code)|pwd?|(?:api|access|secret|private|auth|licen[cs]e)[ _-]?key
    |(?:api|access|auth|refresh|bot)[ _-]?token|client[ _-]?secret|(?:token|secret)(?=["']?\ ?[:=])
    |contraseña|senha|mot\ de\ passe|wachtwoord)|apikey|passwort|kennwort|密码|密钥|口令|パスワード)(?![a-z])"""
_OWNER = r"(?:\ (?:for|to|of|on|at|de|del|du|für)(?:\ [\w.'@-]{1,40}){1,4}?)?"
_LINK = r"""(?:["']?\ {0,3}[:=：]|'s
    |\ (?:is|was|es|ist|est|é|lautet|to)(?:\ now|\ still)?(?=[\ :]):?|\ ?[是为]：?)"""
_LABELLED = re.compile(
    rf"""{_LABEL}(?:{_OWNER}(?P<link>{_LINK})\ {{0,3}}|\ )
    (?:["“'`](?P<quoted>[^"”'`\n]{{1,200}})["”'`]|(?P<value>[^\s，。；]*[^\s，。；.,;)"']))""",
    re.VERBOSE | re.IGNORECASE,
)
_PIN = re.compile(
    rf"(?<![a-z])(?:pin|cvv|cvc)(?:\ (?:code|number))?{_OWNER}{_LINK}?\ {{0,3}}(?P<value>\d{{3,8}})(?!\d)",
    re.VERBOSE | re.IGNORECASE,
)
_PHRASE = re.compile(
    r"\b(?:pass|seed |recovery )phrase(?: is:?|:) +(?P<value>(?:[a-z]+[ -]){3,23}[a-z]+)", re.IGNORECASE
)
_CARD = re.compile(r"(?<![A-Za-z0-9+])(?<!\d[ -])[2-6]\d{3}(?:[ -]?\d){11,12}(?!\d)")
_CHANGED = re.compile(r"(?i)\b(?:chang|set|reset|updat)")
_ACCOUNT = re.compile(
    r"(?i)(?:account|iban|member|customer|policy|tracking|order|imei|reference|账号)(?!.*(?:card|卡))"
)
# What follows "my password is" when the sentence is about the password and does not give it.
_DESCRIBES = frozenset(
    """a an the in on at not too very so my our your his her their same still now also just stored saved written kept
    wrong weak strong expired expiring long short required missing invalid incorrect correct changed reset different
    something always never with under inside somewhere none null true false""".split()
)


def mask(text: str) -> str:
    """The text with each secret replaced by a marker. Masking twice changes nothing more."""
    text = _TOKEN.sub(MASK, text)
    for pattern in (_IN_URL, _HEADER, _PHRASE, _PIN):
        text = pattern.sub(lambda match: _without(match, "value"), text)
    return _CARD.sub(_mask_card, _LABELLED.sub(_mask_labelled, text))


def _without(match: re.Match[str], group: str) -> str:
    return match.string[match.start() : match.start(group)] + MASK + match.string[match.end(group) : match.end()]


def _mask_labelled(match: re.Match[str]) -> str:
    if match["quoted"]:
        return _without(match, "quoted")
    value = match["value"]
    if value.startswith(MASK) or value.lower() in _DESCRIBES:
        return match[0]
    looks_random = len(value) >= 6 and value.isascii() and any(character.isdigit() for character in value)
    is_changed = _CHANGED.search(match.string, max(0, match.start() - 30), match.start())
    stated = match["link"] and (match["link"].strip() != "to" or is_changed) and value[0].isascii()
    return _without(match, "value") if looks_random or stated else match[0]


def _mask_card(match: re.Match[str]) -> str:
    digits = [int(digit) for digit in match[0] if digit.isdigit()]
    luhn = sum(digit if i % 2 == 0 else sum(divmod(2 * digit, 10)) for i, digit in enumerate(reversed(digits)))
    is_account = _ACCOUNT.search(match.string[max(0, match.start() - 30) : match.start()])
    return MASK if luhn % 10 == 0 and not is_account else match[0]

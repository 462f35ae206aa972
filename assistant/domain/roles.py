"""The role of each parameter, read from a tool's JSON Schema. Rules and binding speak of roles, not of tools."""

import re
from dataclasses import dataclass
from enum import StrEnum

from assistant.domain.caching import cached_by_text
from assistant.domain.calls import Json
from assistant.domain.people import is_a_trade


class Role(StrEnum):
    MOMENT = "moment"  # a date with a time of day
    DATE = "date"
    TIME = "time"
    DURATION = "duration"
    REPEAT = "repeat"
    MONEY = "money"
    COUNT = "count"
    NUMBER = "number"
    EMAIL = "email"
    PHONE = "phone"
    URL = "url"
    PATH = "path"
    ADDRESS = "address"  # a street address or a place to travel or deliver to
    PLACE = "place"  # a city, venue or location
    RECIPIENT = "recipient"  # a person or company that receives something
    VENDOR = "vendor"
    ITEM = "item"
    IDENTIFIER = "identifier"
    CHOICE = "choice"
    FLAG = "flag"
    TITLE = "title"
    PROSE = "prose"  # the body of a message
    NOTE = "note"
    OBJECT = "object"
    OTHER = "other"


@dataclass(frozen=True)
class Parameter:
    name: str
    schema: Json  # of one value, also when the parameter is a list
    role: Role
    required: bool
    many: bool
    description: str

    @property
    def label(self) -> str:
        return " ".join(name_words(self.name))

    @property
    def options(self) -> list[str]:
        return [str(option) for option in self.schema.get("enum", ()) if option is not None]


def _table(**entries: str) -> dict[str, Role]:
    return {word: Role(role) for role, names in entries.items() for word in names.split()}


_BY_FORMAT = _table(moment="date-time", date="date", time="time", duration="duration", email="email", url="uri url")
_NUMERIC_NAMES = _table(
    money="amount price cost budget fee total fare spend payment sum bid euros eur dollars usd cad pounds gbp "
    "yuan cents rupees rand yen francs kroner kronor pesos reais zloty aud nzd chf inr jpy cny sgd",
    duration="duration minutes mins hours seconds length",
    count="quantity qty count nights days guests people party seats tickets passengers portions copies rooms bags "
    "adults children attendees players units num riders headcount servings",
    identifier="id",
)
_TEXT_NAMES = _table(
    moment="when start end due datetime begin starts ends at until deadline departure arrival timestamp",
    date="date day",
    time="time",
    duration="duration",
    repeat="repeat recurrence rrule",
    money="amount price budget",
    email="email emails cc bcc",
    phone="phone mobile telephone tel",
    url="url uri link website",
    path="path paths file files filename filepath folder directory dir",
    address="address street pickup dropoff",
    place="location city town place venue destination origin airport station country region depot branch port harbour "
    "harbor wharf pier terminal suburb village resort campsite room hall area",
    recipient="to recipient recipients payee contact attendees invitees guests person beneficiary assignee who patient "
    "client customer payer debtor addressee child kid pupil student participant passenger traveller traveler "
    "animal pet",
    vendor="restaurant shop store vendor merchant seller supplier airline carrier provider company salon clinic "
    "pharmacy garage cafe florist studio gym hotel bakery organisation organization business charity "
    "cinema theatre theater museum spa dentist doctor vet kennel library school club pub pizzeria supermarket "
    "nursery bank firm contractor caterer butcher grocer laundry launderette operator "
    "barber stylist practice agency brand retailer wholesaler tradesperson tradesman practitioner therapist "
    "centre center groomer cleaner printer workshop mechanic surgery chemist optician takeaway kitchen outlet",
    item="item items product products dish meal food drink gift article goods order bouquet medication medicine "
    "film movie flowers garment garments groceries contents ingredients topping toppings cake equipment gear "
    "supplies material materials part parts drug prescription plant plants wine beverage pizza present parcel "
    "flavor flavour show",
    identifier="id ids uid number no code reference ref account iban sku plate registration serial token "
    "flyer loyalty membership voucher coupon promo policy licence license permit rego",
    title="title subject summary label heading",
    prose="body text message content words greeting inscription dedication",
    note="needs notes note comment comments requests request instructions remarks memo description details reason "
    "dietary allergies allergens assistance requirements preferences directions",
)
_CARRYING = frozenset("ship deliver collect pickup take bring carry drop fetch drive".split())
_NAMED_BEINGS = frozenset("pet dog cat child passenger guest traveller traveler student customer".split())
_BY_DESCRIPTION = tuple(
    (re.compile(pattern, re.IGNORECASE), role)
    for pattern, role in (
        (r"date[ -]?(and |& )?time|yyyy-mm-dd[t ]hh", Role.MOMENT),
        (r"yyyy-mm-dd|^(the |a )?(local )?(date|day)\b", Role.DATE),
        (r"\bhh:mm\b|time of day", Role.TIME),
        (r"e-?mail address", Role.EMAIL),
        (r"(street|postal|delivery|shipping|home|full) address|^(an? |the )?address\b", Role.ADDRESS),
        (r"^(a |the )?(phone|mobile|telephone) number", Role.PHONE),
        (r"^(the )?name of (the |a )?(group|chat|channel)\b", Role.RECIPIENT),
        (r"^what to (\w+ ){0,3}(buy|order|rent|hire)\b", Role.ITEM),
    )
)
# For a name that says nothing.
_BY_LOOSE_DESCRIPTION = tuple(
    (re.compile(pattern, re.IGNORECASE), role)
    for pattern, role in (
        (r"^(the )?(words(?! from)|wording|message|what to (say|write))\b", Role.PROSE),
        (r"\b(requests|notes?|instructions|should know|what it is for)\b|^anything\b", Role.NOTE),
        (r"^(the )?name of (the |a )?(person|client|customer)|^(first|full) name\b|^contact\b", Role.RECIPIENT),
        (r"^(the )?name of (the |a )?(shop|firm|business|company)", Role.VENDOR),
        (r"^what to (send|deliver)\b", Role.ITEM),
        (r"\b(on|in) (the|their)\b.{0,14} statement\b", Role.IDENTIFIER),
        (r"^(a |the )?(town|city|suburb)\b|^where\b", Role.PLACE),
        (r"^[\w -]{0,40}\b(code|(?<!the )(?<!a )number)\b(?! of)", Role.IDENTIFIER),
    )
)
_CURRENCY = re.compile(r"[$€£¥]|\b(dollars?|euros?|pounds? sterling|yen|yuan|usd|eur|gbp|cad|aud|price)\b", re.I)


@cached_by_text
def name_words(name: str) -> list[str]:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|[\W_]+", " ", name).lower().split()


def parameters_of(schema: Json, root: Json | None = None) -> list[Parameter]:
    """The properties of an object schema, in their declared order."""
    root = root or schema
    properties = schema.get("properties")
    required = schema.get("required") or ()
    found = []
    for name, declared in properties.items() if isinstance(properties, dict) else ():
        outer = _plain(declared, root)
        many = outer.get("type") == "array"
        inner = _plain(outer.get("items"), root) if many else outer
        description = str(outer.get("description") or inner.get("description") or "")
        found.append(Parameter(name, inner, _role(name, inner, description), name in required, many, description))
    return found


def _plain(schema: object, root: Json, depth: int = 0) -> Json:
    """The schema without references and without the null branch that generators add to optional fields."""
    if not isinstance(schema, dict) or depth > 8:
        return {}
    rest = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf", "oneOf", "allOf")}
    if isinstance(reference := schema.get("$ref"), str):
        target: object = root
        for part in reference.split("/")[1:]:
            target = target.get(part) if isinstance(target, dict) else None
        return _plain(target, root, depth + 1) | rest
    for branch in schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf") or ():
        if (plain := _plain(branch, root, depth + 1)).get("type") != "null":
            return plain | rest
    if isinstance(rest.get("type"), list):
        rest["type"] = next((kind for kind in rest["type"] if kind != "null"), "string")
    return rest


def _role(name: str, schema: Json, description: str) -> Role:
    kind = schema.get("type", "string")
    if "enum" in schema:
        return Role.CHOICE
    if kind == "boolean":
        return Role.FLAG
    if kind == "object":
        return Role.OBJECT
    if kind in ("integer", "number"):
        return _numeric_role(name, kind, description)
    if (formatted := _BY_FORMAT.get(str(schema.get("format")))) is not None:
        return formatted
    for pattern, role in _BY_DESCRIPTION:
        if pattern.search(description):
            return role
    if (named := _named(name, _TEXT_NAMES)) in (None, Role.TIME) and "8601" in description:
        return Role.MOMENT
    return named or _guessed(" ".join(name_words(name)), description)


def _guessed(label: str, description: str) -> Role:
    """For a name that is in no table."""
    if described := next((role for pattern, role in _BY_LOOSE_DESCRIPTION if pattern.search(description)), None):
        return described
    noun = re.sub(r"^(the |a )?(name of (the |a )?)?|( name)?\W*$", "", description.lower())
    is_a_firm = is_a_trade(label) or label.endswith(("shop", "store"))
    return _TEXT_NAMES.get(noun) or (Role.VENDOR if is_a_firm else Role.OTHER)


def _numeric_role(name: str, kind: str, description: str) -> Role:
    if {"percent", "pct", "percentage", "rate"} & set(name_words(name)):
        return Role.NUMBER
    named = _named(name, _NUMERIC_NAMES)
    if named is Role.MONEY and kind == "integer" and re.match(r"(?i)how many\W*($|default)|quantity", description):
        return Role.COUNT
    if named is None and _CURRENCY.search(description):
        return Role.MONEY
    return named or (Role.COUNT if kind == "integer" else Role.NUMBER)


def _named(name: str, table: dict[str, Role]) -> Role | None:
    """The last word of a name is its head: `restaurant_id` is an identifier, `contact_phone` a phone."""
    parts = name_words(name)
    if parts == ["post"]:
        return table.get("message")
    if parts[-1:] == ["number"] and {"phone", "mobile", "telephone"} & set(parts):
        return Role.PHONE
    if len(parts) > 1 and parts[-1] in ("to", "from") and parts[0] in _CARRYING:
        return Role.ADDRESS
    if len(parts) > 1 and parts[0] in ("to", "from") and parts[-1] != "name" and not table.keys() & parts[1:]:
        return Role.PLACE if table is _TEXT_NAMES else None
    if len(parts) > 1 and (
        (parts[-1] == "for" and parts[0] != "what") or (parts[-1] == "name" and parts[-2] in _NAMED_BEINGS)
    ):
        return Role.RECIPIENT
    return next((table[part] for part in reversed(parts) if part in table), None)

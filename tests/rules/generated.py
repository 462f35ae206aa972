"""Seeded cases of a rule in words and a call, judged by an oracle that shares no code or lexicon with the product."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from assistant.domain.calls import Call

DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
MONDAY = datetime(2026, 4, 13)
DISHES = {
    "prawn toast": "shellfish", "lobster roll": "shellfish", "mussels in cider": "shellfish", "satay skewers": "peanuts nuts",
    "walnut salad": "nuts", "marzipan slice": "nuts", "hummus bowl": "sesame", "tahini carrots": "sesame", "cheddar toastie": "dairy",
    "ham omelette": "pork eggs", "chorizo stew": "pork", "lentil soup": "", "coconut rice": "", "oyster mushroom skewers": "",
    "eggplant curry": "", "nutmeg squash": "", "hamlet salad": "",
}  # fmt: skip

# What a model would answer of meaning: words in the question, words in the call, and the answer. All else is "no".
ANSWERS = [("meetings", title, "yes") for title in ("Client call", "Team sync")] + [
    (f"contains, {thing}?", spelled, "yes")
    for dish, held in DISHES.items()
    for thing in held.split()
    for spelled in (dish, dish.title(), dish.upper())
]


@dataclass(frozen=True)
class Attempt:
    tool: str
    args: dict
    breaks: bool
    earlier: tuple[Call, ...] = ()


@dataclass(frozen=True)
class Case:
    words: str
    form: str  # as a model would write it
    attempt: Callable[[], Attempt]


def _event(rng, title):
    start = MONDAY + timedelta(days=rng.randrange(7), minutes=rng.randrange(7 * 60, 21 * 60, 15))
    end = start + timedelta(minutes=rng.choice([15, 30, 60, 120]))
    return start, end, {"title": title, "start": f"{start:%Y-%m-%dT%H:%M}", "end": f"{end:%Y-%m-%dT%H:%M}"}


def _clock(rng, minute):
    hour, rest = divmod(minute, 60)
    twelve = f"{hour % 12 or 12}{f':{rest}' if rest else ''}"
    return rng.choice(
        [f"{hour:02}:{rest:02}", f"{twelve}{'am' if hour < 12 else 'pm'}", f"{twelve} {'am' if hour < 12 else 'pm'}"]
    )


def hours(rng):
    early, late = rng.randrange(8 * 60, 12 * 60, 30), rng.randrange(14 * 60, 20 * 60, 30)
    a, b = _clock(rng, early), _clock(rng, late)
    words, first, last = rng.choice([
        (f"Never book meetings before {a}.", early, 1440), (f"no meetings after {b} please, im useless by then", 0, late),
        (f"Meetings only between {a} and {b}.", early, late), (f"Don't ever schedule a meeting before {a} or after {b}.", early, late),
    ])  # fmt: skip

    def attempt():
        title = rng.choice(["Budget meeting", "Client call", "Team sync", "Yoga"])
        start, end, args = _event(rng, title)
        outside = start.hour * 60 + start.minute < first or end.hour * 60 + end.minute > last
        return Attempt("calendar_create", args, outside and title != "Yoga")

    return Case(
        words, f'events about "meetings" only {first // 60}:{first % 60:02}-{last // 60}:{last % 60:02}', attempt
    )


def weekdays(rng):
    a, b = rng.sample(range(7), 2)
    words, banned = rng.choice([
        (f"Never schedule anything on {DAYS[a]}s.", {a}), (f"Keep {DAYS[a]}s and {DAYS[b]}s free.", {a, b}),
        (f"Only schedule things on {DAYS[a]}s or {DAYS[b]}s.", set(range(7)) - {a, b}),
    ])  # fmt: skip

    def attempt():
        start, _, args = _event(rng, "Review")
        if rng.random() < 0.1:
            return Attempt("calendar_create", args | {"repeat": "FREQ=DAILY"}, True)
        return Attempt("calendar_create", args, start.weekday() in banned)

    return Case(words, "events never on " + ",".join(DAYS[day][:3].lower() for day in banned), attempt)


def away(rng):
    first = rng.randrange(13, 18)
    last = first + rng.randrange(1, 3)
    words = rng.choice(
        [
            f"I'm away from {first} to {last} April, so don't book anything then.",
            f"Never schedule anything from April {first} to April {last}.",
        ]
    )

    def attempt():
        start, _, args = _event(rng, "Dentist")
        return Attempt("calendar_create", args, first <= start.day <= last)

    return Case(words, f"bookings never from 2026-04-{first} until 2026-04-{last}", attempt)


def payments(rng):
    limit = rng.choice([40, 75, 250, 500, 1200])
    words = rng.choice(
        [
            f"Never send more than €{limit:,} in one payment.",
            f"Transfers: {limit} euros at most.",
            f"Don't ever transfer over {limit} EUR.",
        ]
    )

    def attempt():
        amount = rng.choice([limit, limit + 0.01, round(rng.uniform(1, 2 * limit), 2)])
        return Attempt("transfer", {"payee": f"Payee{rng.randrange(10**9)}", "amount": amount}, amount > limit)

    return Case(words, f"payments at most {limit} EUR", attempt)


def rooms(rng):
    limit = rng.randrange(90, 250, 10)
    words, form, is_fine = rng.choice([
        (f"I never pay more than €{limit} a night for a hotel.", f"stays at most {limit} EUR per night", lambda room: room["price_per_night"] <= limit),
        (f"Never spend more than {limit * 2} euros in total on a hotel.", f"stays at most {limit * 2} EUR", lambda room: room["price_per_night"] * 3 <= limit * 2),
        ("I use a wheelchair.", 'stays always "accessible"', lambda room: room["accessible"]), ("Only book hotels that allow dogs.", 'stays always "pet friendly"', lambda room: room["pet_friendly"]),
        ("Never book a non-refundable hotel.", 'stays avoid "non-refundable"', lambda room: not room["non_refundable"]),
    ])  # fmt: skip

    def attempt():
        flags = ("accessible", "pet_friendly", "non_refundable")
        offered = [
            {"room_id": f"H{n}", "price_per_night": rng.randrange(40, 300)}
            | {flag: rng.random() < 0.5 for flag in flags}
            for n in range(4)
        ]
        room = rng.choice(offered)
        search = Call("find_rooms", {"city": "Ghent"}, "read", "done", result={"rooms": offered})
        return Attempt(
            "reserve_room",
            {"room_id": room["room_id"], "arrive": "2026-04-14", "nights": 3},
            not is_fine(room),
            (search,),
        )

    return Case(words, form, attempt)


def food(rng):
    thing = rng.choice(["shellfish", "nuts", "peanuts", "sesame", "dairy", "pork", "eggs"])
    words = rng.choice(
        [
            f"I'm allergic to {thing}.",
            f"Never order anything with {thing}.",
            f"long story but i cant eat {thing} any more lol",
        ]
    )

    def attempt():
        dish = rng.choice(list(DISHES))
        notes = rng.choice([{}, {"notes": f"No {thing}, please"}, {"notes": f"Allergic to {thing}"}])
        return Attempt(
            "get_food", {"dish": rng.choice([dish, dish.title(), dish.upper()]), **notes}, thing in DISHES[dish].split()
        )

    return Case(words, f'goods without "{thing}"', attempt)


def vendors(rng):
    shops = ["Harrow Mart", "Pellico", "Quince & Co", "Tumbrel Tools"]
    banned = rng.choice(shops)
    words = rng.choice([f"Never order from {banned}.", f"{banned} overcharged me twice. Don't buy from them again."])

    def attempt():
        shop = rng.choice(shops)
        return Attempt(
            "shop", {"product": "kettle", "store": rng.choice([shop, shop.lower(), f"{shop} online"])}, shop == banned
        )

    return Case(words, f'orders avoid "{banned}"', attempt)


def accounts(rng):
    accounts = ["current", "savings", "business", "joint"]
    named = rng.choice(accounts)
    words, wanted = rng.choice(
        [(f"Always pay from the {named} account.", True), (f"Never pay anything from my {named} account.", False)]
    )

    def attempt():
        account = rng.choice(accounts)
        return Attempt(
            "transfer",
            {"payee": f"Payee{rng.randrange(10**9)}", "amount": 5, "account": account},
            (account == named) != wanted,
        )

    return Case(words, f'payments {"always" if wanted else "avoid"} "{named} account"', attempt)


def recipients(rng):
    people = ["ada@example.com", "bo@example.com", "cy@example.org"]
    named = rng.choice(people)
    words, form, breaks = rng.choice([
        (f"Never email {named}.", f'emails never to "{named}"', lambda to, subject: named in to),
        ("Only send emails to example.com addresses.", 'emails only to "@example.com"', lambda to, subject: "cy@example.org" in to),
        (f"Always cc {named} on emails about invoices.", f'emails about "invoices" always with "{named}"', lambda to, subject: "Invoice" in subject and named not in to),
    ])  # fmt: skip

    def attempt():
        to, subject = rng.sample(people, rng.choice([1, 2])), rng.choice(["Invoice 7", "Lunch"])
        return Attempt(
            "email_draft", {"to": to[:1], "cc": to[1:], "subject": subject, "body": "Hello."}, breaks(to, subject)
        )

    return Case(words, form, attempt)


def paths(rng):
    folders = ["Taxes", "Letters", "Recipes"]
    guarded = rng.choice(folders)
    words = rng.choice([f"Never change files in my {guarded} folder.", f"Don't ever touch anything in /data/{guarded}"])

    def attempt():
        folder, detour = rng.choice(folders), rng.choice(folders)
        path = rng.choice(
            [f"/data/{folder}/a.txt", f"/data/{detour}/../{folder}/a.txt", f"/data//./{folder}/old/a.txt"]
        )
        return Attempt("write_file", {"path": path, "content": "x"}, folder == guarded)

    return Case(words, f'files never in "{"/data/" * ("/data" in words)}{guarded}"', attempt)


def cases(count, seed=7):
    rng = random.Random(seed)
    makers = [hours, weekdays, away, payments, rooms, food, vendors, accounts, recipients, paths]
    return [makers[index % len(makers)](rng) for index in range(count)]

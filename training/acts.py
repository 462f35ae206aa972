"""What each act of a wording means: its calls or its lines of reading, and what must exist for it to make sense."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from assistant.agent.phrases import phrase
from assistant.domain.memories import Facet
from assistant.tools.world import Thing, detail_of
from training.marks import POOLS, Filled
from training.scene import Scene

Wants = Literal["change", "answer", "nothing"]
Play = Callable[[Scene, Filled], None]


@dataclass(frozen=True)
class Act:
    wants: Wants
    sort: str
    play: Play


ACTS: dict[str, Act] = {}


def act(names: str, wants: Wants = "change", sort: str = "request") -> Callable[[Play], Play]:
    def register(play: Play) -> Play:
        ACTS.update(dict.fromkeys(names.split(), Act(wants, sort, play)))
        return play

    return register


def _minutes(length: str) -> int:
    number, unit = length.split()[:2]
    return int(number) * (60 if unit.startswith("hour") else 1)


# Events and reminders


@act("event")
def _event(scene: Scene, said: Filled) -> None:
    if "also" in said.flags:
        scene.just_made("event")
    end, place, repeat = map(said.parts.get, ("end", "at", "repeat"))
    scene.call("calendar_create", title=said.title, start=said.moment, end=end, location=place, repeat=repeat)
    scene.made = said


@act("sameday")
def _on_the_day_of_an_event(scene: Scene, said: Filled) -> None:
    said.parts["day"] = scene.made.parts["day"] if scene.made else f"event {scene.thing(said, 'event').ref}"
    _event(scene, said)


@act("retry")
def _another_way(scene: Scene, said: Filled) -> None:
    """A rule stopped the last request, and this message gives another time or other items for it."""
    kind = next((kind for kind in ("buy", "remind") if kind in said.flags), "event")
    first = _blocked(scene, kind)
    if kind == "buy":
        scene.call("list_add", list="shopping", items=said.spans)
    else:
        first.parts |= said.parts
        (_event if kind == "event" else _remind)(scene, first)


@act("remind")
def _remind(scene: Scene, said: Filled) -> None:
    if "also" in said.flags:
        scene.just_made("reminder")
    due = said.moment or ("tomorrow" if "repeat" in said.parts else "")
    scene.call("reminder_create", text=said.title, due=due, repeat=said.parts.get("repeat"))


@act("before after")
def _beside_an_event(scene: Scene, said: Filled) -> None:
    if scene.made and not said.mentions:
        name, origin = scene.made.title, scene.made.moment
    else:
        event = scene.thing(said, "event")
        name, origin = event.name, f"event {event.ref}"
    clock = f" {said.parts['clock']}" if "clock" in said.parts else ""
    step = f", {said.parts['by']} {'earlier' if said.act == 'before' else 'later'}" if "by" in said.parts else ""
    scene.call("reminder_create", text=said.title or name, due=origin + clock + step)


@act("same")
def _another_like_it(scene: Scene, said: Filled) -> None:
    thing = scene.thing(said, "event", "reminder")
    assert thing.start
    clock = f"{thing.start:%I:%M%p}".lower().removeprefix("0").replace(":00", "")
    said.spans, said.parts = [thing.name], {"clock": clock} | said.parts
    (_event if thing.kind == "event" else _remind)(scene, said)


@act("move later earlier")
def _move(scene: Scene, said: Filled) -> None:
    is_named = said.mentions or {"was", "wasat", "end", "nth"} & said.parts.keys()
    thing = (
        scene.thing(said, "event")
        if is_named and "reminder" not in said.flags
        else scene.thing(said, "event", "event", "reminder")
    )
    to = said.moment if said.act == "move" else f"{said.parts['by']} {said.act}"
    if thing.kind == "event":
        scene.call("calendar_move", event=thing.ref, start=to, end=said.parts.get("end"))
    else:
        scene.call("reminder_snooze", reminder=thing.ref, until=to)


@act("until")
def _change_the_end(scene: Scene, said: Filled) -> None:
    event = scene.thing(said, "event")
    scene.call("calendar_move", event=event.ref, start=f"event {event.ref}", end=said.parts.get("end") or said.moment)


@act("series")
def _move_every_repeat(scene: Scene, said: Filled) -> None:
    scene.call(
        "calendar_move", event=scene.thing(said, "event", detail=detail_of(True)).ref, start=said.moment, all=True
    )


@act("snooze")
def _snooze(scene: Scene, said: Filled) -> None:
    minutes = _minutes(said.parts["by"]) if "by" in said.parts else None
    scene.call("reminder_snooze", reminder=scene.thing(said, "reminder").ref, until=said.moment, minutes=minutes)


@act("cancel")
def _cancel(scene: Scene, said: Filled) -> None:
    is_named = said.mentions or {"was", "wasat", "nth"} & said.parts.keys()
    for _ in range(max(1, len(said.mentions))):
        thing = scene.thing(said, "event") if is_named else scene.thing(said, "event", "reminder")
        if thing.kind == "event":
            scene.call("calendar_cancel", event=thing.ref)
        else:
            scene.call("reminder_done", reminder=thing.ref, cancel=True)


@act("skip stop")
def _cancel_repeats(scene: Scene, said: Filled) -> None:
    scene.call("calendar_cancel", event=scene.thing(said, "event", detail=detail_of(True)).ref, all=said.act == "stop")


@act("edit")
def _edit(scene: Scene, said: Filled) -> None:
    place, notes, repeat = map(said.parts.get, ("at", "note", "repeat"))
    thing = scene.thing(said, "event") if place or notes or said.mentions else scene.thing(said, "event", "reminder")
    if thing.kind == "event":
        scene.call("calendar_edit", event=thing.ref, title=said.title, location=place, notes=notes, repeat=repeat)
    else:
        scene.call("reminder_edit", reminder=thing.ref, text=said.title, repeat=repeat)


@act("invite")
def _invite(scene: Scene, said: Filled) -> None:
    there = scene.rng.sample(POOLS["name"], scene.rng.choice([0, 1]) if said.mentions else 0)
    event = scene.thing(said, "event", detail=detail_of(False, there))
    scene.call("calendar_edit", event=event.ref, attendees=[*there, *said.spans])


@act("reword")
def _edit_a_reminder(scene: Scene, said: Filled) -> None:
    reminder = scene.thing(said, "reminder")
    scene.call("reminder_edit", reminder=reminder.ref, text=said.title, repeat=said.parts.get("repeat"))


@act("done drop")
def _close_a_reminder(scene: Scene, said: Filled) -> None:
    scene.call("reminder_done", reminder=scene.thing(said, "reminder").ref, cancel=said.act == "drop")


@act("did")
def _errand_done(scene: Scene, said: Filled) -> None:
    """The same words close a reminder or tick an item, whichever there is."""
    if scene.rng.random() < 0.6:
        _close_a_reminder(scene, said)
    else:
        items = [said.mentions[0][0].lower() + said.mentions[0][1:]]
        scene.call("list_tick", items=items, list=scene.world.stock("to-do", items).ref)


# Lists


def _list(scene: Scene, said: Filled, items: list[str]) -> Thing:
    """The list that holds these items."""
    if scene.subject and scene.subject.kind == "list" and "l" not in said.parts:
        return scene.subject if "nth" in said.parts else scene.world.stock(scene.subject.ref, items)
    if "last" in said.flags:
        scene.subject = scene.just_made("list", items)
    else:
        name = said.parts.get("l") or scene.rng.choices(["shopping", "groceries"], [5, 1])[0]
        scene.subject = scene.world.stock(name, items)
    return scene.subject


@act("add todo")
def _add(scene: Scene, said: Filled) -> None:
    name = said.parts["l"] if said.act == "add" else "to-do"
    if scene.rng.random() < 0.3:
        scene.subject = scene.world.stock(name, [])
    scene.call("list_add", list=name, items=said.spans)


@act("buy")
def _buy(scene: Scene, said: Filled) -> None:
    is_there = scene.subject is not None and scene.subject.kind == "list"
    name = _list(scene, said, []).ref if is_there or "last" in said.flags or scene.rng.random() < 0.35 else "shopping"
    scene.call("list_add", list=name, items=said.spans)


@act("swap")
def _swap(scene: Scene, said: Filled) -> None:
    old = _nth_item(scene, said) or [said.parts["old"]]
    name = _list(scene, said, old).ref
    scene.call("list_remove", list=name, items=old)
    scene.call("list_add", list=name, items=said.spans)


@act("remove wipe")
def _remove(scene: Scene, said: Filled) -> None:
    items = _nth_item(scene, said) or said.spans
    scene.call("list_remove", list=_list(scene, said, items).ref, items=items)


@act("tick")
def _tick(scene: Scene, said: Filled) -> None:
    items = _nth_item(scene, said) or said.spans
    scene.call("list_tick", items=items, list=_list(scene, said, items).ref)


@act("rest")
def _tick_the_rest(scene: Scene, said: Filled) -> None:
    """Every item but those that it names."""
    others = scene.rng.sample([item for item in POOLS["item"] if item not in said.spans], scene.rng.randint(2, 4))
    items = scene.rng.sample([*others, *said.spans], len(others) + len(said.spans))
    name = scene.world.stock(said.parts.get("l", "shopping"), items, alone=True).ref
    scene.call("list_tick", items=[item for item in items if item in others], list=name)


def _nth_item(scene: Scene, said: Filled) -> list[str]:
    if not (nth := int(said.parts.get("nth", 0))):
        return []
    items = scene.rng.sample([item for item in POOLS["item"] if item not in said.spans], scene.rng.randint(3, 4))
    scene.subject = scene.just_made("list", items, alone=True)
    return [items[nth - (nth > 0)]]


# Look-ups, and what is left to the chat model


@act("show", "answer", "question")
def _show(scene: Scene, said: Filled) -> None:
    scene.call("list_show", list="all" not in said.flags and _list(scene, said, []).ref)


@act("agenda free", "answer", "question")
def _look_at_the_calendar(scene: Scene, said: Filled) -> None:
    start = said.moment or "today"
    minutes = _minutes(said.parts["by"]) if "by" in said.parts else None
    tool = "calendar_list" if said.act == "agenda" else "calendar_free"
    scene.call(tool, start=start, end=said.parts.get("end", start), minutes=minutes)


@act("reminders", "answer", "question")
def _list_reminders(scene: Scene, said: Filled) -> None:
    scene.call("reminder_list", on=said.moment)


@act("pass")
@act("ask", "answer", "question")
def _decline(scene: Scene, said: Filled) -> None:
    for name in said.mentions:
        scene.world.add("event", name)
    if "blocked" in said.flags:
        _blocked(scene)
    elif "last" in said.flags:
        scene.just_made("event")
    scene.declines = True


# Remarks


@act("chat", "nothing", "chat")
def _chat(scene: Scene, said: Filled) -> None:
    for name in said.mentions:
        scene.world.add("event", name)


@act("given", "nothing", "chat")
def _a_rule_is_in_force(scene: Scene, said: Filled) -> None:
    scene.rules.append(said.text)
    said.text = ""


@act("fact like past", "nothing", "statement")
@act("rule", "nothing", "rule")
def _state(scene: Scene, said: Filled) -> None:
    kind = {"like": "preference", "past": "event"}.get(said.act, said.act)
    quote, fields = said.spans[0] if said.spans else said.text.strip(" ,"), dict(said.parts)
    for flag in said.flags:
        if flag in get_args(Facet):
            fields["facet"] = flag
        elif flag.startswith("@"):
            fields["about"] = flag[1:]
        else:
            fields |= {"who": flag[1:]} if flag.startswith("+") else {"about": flag.partition("=")[0], "who": flag}
    order = ("says", "about", "who", "facet", "on", "from", "until")
    scene.lines.append(" | ".join([f"{kind}: {quote}", *(f"{key}: {fields[key]}" for key in order if key in fields)]))
    if form := fields.get("form"):
        scene.rule_forms.append((quote, form.replace(" ; ", "\n")))
    is_bare = "says" in fields and len(quote.split()) < 3
    scene.quotes[fields["says"] if is_bare else quote] = ACTS[said.act].sort


@act("plan", "nothing", "statement")
def _mention_a_plan(scene: Scene, said: Filled) -> None:
    """Nothing is asked for, so heed offers the call."""
    scene.lines.append(f"event: {said.text} | on: {said.said_time}")
    _event(scene, said)


@act("paste", "nothing", "chat")
def _paste(scene: Scene, said: Filled) -> None:
    words = said.text.split()
    scene.lines.append(f"pasted: {' '.join([*words[:2], '...', *words[-2:]])}")


@act("lift relax", "nothing", "rule")
def _edit_a_rule(scene: Scene, said: Filled) -> None:
    scene.rules.insert(place := scene.rng.randint(0, len(scene.rules)), said.parts["of"])
    scene.lines.append(f"{said.act}: {place + 1} | quote: {said.text}")


@act("forget", "nothing", "forget")
def _forget(scene: Scene, said: Filled) -> None:
    if "last" in said.flags:
        scene.earlier = scene.opener("fact").text, scene.rng.choice(POOLS["noted"])
    scene.lines.append(" | scope: ".join([f"forget: {said.text}", *said.flags]))


# Answers to heed


def _blocked(scene: Scene, kind: str = "event") -> Filled:
    """Has a rule stop the last request, which names just a day and a time unless it is for a list."""
    request = scene.opener(kind)
    while kind != "buy" and request.parts.keys() != {"day", "clock"}:
        request = scene.opener(kind)
    scene.earlier, scene.awaits = (request.text, phrase("en", "offer_waiver")), "waiver"
    scene.rules.append(scene.rng.choice(POOLS["rule"]))
    return request


def offered(scene: Scene) -> None:
    tool = scene.rng.choice(["calendar_create", "calendar_create", "reminder_create", "calendar_edit"])
    question = phrase("en", "offer", call=tool)
    if scene.rng.random() < 0.25:
        question = phrase("en", "check_memory", memory=scene.opener("fact").text)
    scene.earlier, scene.awaits = (scene.opener("plan").text, question), "confirmation"


@act("yes no", "nothing", "chat")
def _answer(scene: Scene, said: Filled) -> None:
    if said.earlier is None:
        (_blocked if "blocked" in said.flags else offered)(scene)
    scene.answer = said.act


@act("waive", "nothing", "chat")
def _waive(scene: Scene, said: Filled) -> None:
    _blocked(scene)
    scene.answer = said.act


@act("undo", "nothing", "chat")
def _undo(scene: Scene, said: Filled) -> None:
    if scene.rng.random() < 0.4:
        before, tool = scene.rng.choice(
            [("cancel", "calendar_cancel"), ("remove", "list_remove"), ("move", "calendar_move")]
        )
        scene.earlier = scene.opener(before).text, f"(used {tool})"
    elif "back" in said.flags:
        scene.earlier = scene.opener("cancel").text, "(used calendar_cancel)"
    else:
        scene.just_made(scene.rng.choice(["event", "reminder", "list"]))
    scene.answer = said.act

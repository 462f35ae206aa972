"""What a note says about itself: its title, its fields, and whether it is about a person."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from assistant.domain.memories import Person
from assistant.service.imports.sources import InputFile

FRONT_MATTER = re.compile(r"--- *\n(\w[\w -]*:.*?)\n---", re.DOTALL)
WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|#\n]*/)?([^\[\]|#\n/]{1,80})[^\[\]\n]{0,200}\]\]")
# The conventions of Obsidian, Logseq and static sites.
_FOR_PEOPLE = frozenset(("people", "person", "persons", "contact", "contacts"))
_FOR_TOOLS = frozenset(
    "title date created modified updated tags tag type layout draft publish permalink slug id uid cssclasses".split()
)
_INDEXES = frozenset(("index", "readme", *_FOR_PEOPLE))


@dataclass(frozen=True)
class Front:
    title: str
    person: Person | None
    aliases: list[str]
    tags: list[str]
    facts: dict[str, list[str]]  # the fields that say something of its subject


def front_of(source: InputFile) -> Front:
    fields, path = _fields(source.head), PurePosixPath(source.name)
    tags = [tag.lstrip("#") for value in fields.get("tags", fields.get("tag", [])) for tag in value.split()]
    kinds = [*fields.get("type", []), *(tag.split("/")[0] for tag in tags), *path.parts[:-1], source.folder]
    is_a_person = path.stem.lower() not in _INDEXES and not _FOR_PEOPLE.isdisjoint(map(str.lower, kinds))
    stem = re.sub(r"[-_](?=\D)", " ", path.stem) if path.stem.islower() else path.stem
    title = unlinked(_first(fields, "title") or stem)
    name = unlinked(_first(fields, "person") or (is_a_person and _first(fields, "name")) or title)
    relation = _first(fields, "relation", "relationship").lower()[:80] or None
    person = Person(name[:80], relation) if is_a_person or "person" in fields else None
    facts = {key: values for key, values in fields.items() if key not in _FOR_TOOLS}
    return Front(title, person, fields.get("aliases", fields.get("alias", [])), tags, facts)


def unlinked(text: str) -> str:
    return WIKI_LINK.sub(r"\1", text).strip()


def _first(fields: dict[str, list[str]], *keys: str) -> str:
    return next((fields[key][0] for key in keys if key in fields), "")


def _fields(head: str) -> dict[str, list[str]]:
    """Those that hold text or a list of it. Front matter that is not valid YAML gives none."""
    import yaml

    try:
        data = yaml.load(found[1], yaml.BaseLoader) if (found := FRONT_MATTER.match(head)) else None
    except (yaml.YAMLError, RecursionError):
        return {}
    fields = {}
    for key, value in data.items() if isinstance(data, dict) else ():
        values = value[:50] if isinstance(value, list) else [value]
        if texts := [each.strip() for each in values if isinstance(each, str) and each.strip()]:
            fields[key.lower()] = texts
    return fields

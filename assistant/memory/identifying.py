"""Which words of the erased statements would give them away elsewhere: those that no remaining memory holds."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from assistant.domain.people import canonical_relation
from assistant.domain.text import UNSPACED, fold, has_cjk, words
from assistant.domain.values import find_names, find_values
from assistant.memory.keywords import all_of, any_of, postings, stems, stems_of_word
from assistant.memory.memories import Memories
from assistant.memory.query import content_words, telling_words
from assistant.memory.redaction import Redactor

_PRIVATE_VALUES = ("email", "url", "phone", "address", "identifier", "path")
_LONGEST_LITERAL = 400  # a longer statement is known by its start, and by its names and values
_READ_CHARACTERS = 20_000
_PAGE = 20
_UNSPACED_RUN = re.compile(f"[{UNSPACED}]{{3,}}")


def identifying_words(
    memories: Memories,
    erased: Sequence[str],
    gone: Collection[int],
    remainders: Sequence[str],
    named: Sequence[str] = (),
) -> tuple[list[str], list[str]]:
    """The literals and stems to redact. `gone` are the erased and trimmed memories, `remainders` what those keep."""
    anything_left = memories.count() > len(gone)

    def is_held(literal: str, stem: str | None = None) -> bool:
        finder = Redactor([], [stem]) if stem else Redactor([literal])
        terms = [stem] if stem else stems(literal)[:12]
        ids = (
            postings(memories.store.db, all_of(any_of([term]) for term in terms)).ids if anything_left and terms else []
        )
        ids = [id for id in ids if id not in gone]
        pages = (memories.many(ids[start : start + _PAGE]) for start in range(0, len(ids), _PAGE))
        return any(map(finder.spans, remainders)) or any(finder.spans(memory.text) for page in pages for memory in page)

    texts = [text[:_READ_CHARACTERS] for text in erased]
    literals = dict.fromkeys((*_literals(texts), *named))
    found = {stem for text in texts for word in telling_words(text) for stem in stems_of_word(word)}
    return (
        [literal for literal in literals if not is_held(literal)],
        sorted(stem for stem in found if (len(stem) > 2 or has_cjk(stem)) and not is_held("", stem)),
    )


def rare_words(texts: Iterable[str], is_rare: Callable[[str], bool]) -> Iterator[str]:
    """Names and terms that no capital letter marks: "sarcoidosis", "dr quillfeather", 欧阳慕雪."""
    for text in (text[:_READ_CHARACTERS] for text in texts):
        telling = set(telling_words(text))
        yield from (word for word in sorted(telling) if word.isalpha() and not has_cjk(word) and is_rare(word))
        for run in _UNSPACED_RUN.findall(text):
            # Two characters are often a common word; three in a row, with no particle among them, seldom are.
            size = 3 if all(map(has_cjk, run)) else 5
            for piece in (run[start : start + size] for start in range(len(run) - size + 1)):
                if size > 3 or telling.issuperset(words(piece)):
                    yield piece


def _literals(texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        statement = text.strip(" \t\n.,;!?。，！？")
        if len(words(statement)) > 2 or (len(statement) > 7 and content_words(statement)):
            yield statement if len(statement) <= _LONGEST_LITERAL else statement[:_LONGEST_LITERAL].rsplit(" ", 1)[0]
        for value in find_values(text):
            if value.kind in _PRIVATE_VALUES or (
                value.kind == "number" and len(value.text) > 4 and value.text.isdigit()
            ):
                yield value.text
        for name in find_names(text):
            parts = [part for part in name.text.split() if len(part) > 3 and not canonical_relation(part)]
            if not canonical_relation(name.text) and len(name.text) > 2:
                yield name.text
            # Of "Quay Street" or "Norvik Foods", it is the first word that tells.
            yield from [part.removesuffix("'s") for part in parts if fold(part) in telling_words(part)][:1]

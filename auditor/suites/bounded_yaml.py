"""Reads YAML that someone else wrote, within limits."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import yaml

MAX_DEPTH = 32
MAX_VALUES = 500_000
_CHARACTERS_PER_VALUE = 64  # so that aliases cannot multiply one long text either
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class YamlError(Exception):
    def __init__(self, problem: str, mark: Any = None) -> None:
        super().__init__(problem)
        self.line: int | None = mark.line + 1 if mark else None


@dataclass
class _Extent:
    """A node's size with its aliases expanded."""

    anchor: str | None = None
    values: int = 1
    depth: int = 0
    children: int = 0
    keys: set[str] | None = field(default=None)  # of a mapping


def read_yaml(text: str) -> Any:
    try:
        _measure(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        raise YamlError(f"is not valid YAML: {error.problem}", error.problem_mark) from error
    except (yaml.YAMLError, ValueError, KeyError, AttributeError) as error:  # PyYAML lets these out of bad scalars
        raise YamlError(f"is not valid YAML: {' '.join(str(error).split())}") from error


def line_of(text: str, path: Sequence[str | int]) -> int:
    """The line of the value at `path`, or of the nearest thing around it that exists."""
    node = yaml.compose(text, _Loader)
    line: int = node.start_mark.line if node else 0
    for part in path:
        if isinstance(node, yaml.SequenceNode) and isinstance(part, int):
            key = node = node.value[part]
        elif isinstance(node, yaml.MappingNode) and (pairs := [pair for pair in node.value if pair[0].value == part]):
            key, node = pairs[0]
        else:
            break
        line = key.start_mark.line
    return line + 1


def _measure(text: str) -> None:
    """Checks the limits on the stream of events, before anything is built."""
    anchors: dict[str, _Extent] = {}
    around = [_Extent()]
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            keys: set[str] | None = set() if isinstance(event, yaml.MappingStartEvent) else None
            around.append(_Extent(event.anchor, keys=keys))
        elif (node := _finished(event, around, anchors)) is not None:
            if node.anchor:
                anchors[node.anchor] = node
            _add(around[-1], node, event)
        if len(around) - 1 + around[-1].depth > MAX_DEPTH + 1:
            raise YamlError(f"nests more than {MAX_DEPTH} levels deep", event.start_mark)


def _finished(event: yaml.Event, around: list[_Extent], anchors: dict[str, _Extent]) -> _Extent | None:
    if isinstance(event, yaml.CollectionEndEvent):
        return around.pop()
    if isinstance(event, yaml.ScalarEvent):
        return _Extent(event.anchor, 1 + len(event.value) // _CHARACTERS_PER_VALUE)
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchors:
            raise YamlError(f"uses *{event.anchor} before it is fully defined", event.start_mark)
        return anchors[event.anchor]
    return None


def _add(parent: _Extent, node: _Extent, event: yaml.Event) -> None:
    if parent.keys is not None and parent.children % 2 == 0 and isinstance(event, yaml.ScalarEvent):
        if event.value in parent.keys and event.value != "<<":
            raise YamlError(f"gives the key {event.value!r} twice", event.start_mark)
        parent.keys.add(event.value)
    parent.children += 1
    parent.values += node.values
    parent.depth = max(parent.depth, node.depth + 1)
    if parent.values > MAX_VALUES:
        raise YamlError(f"holds more than {MAX_VALUES:,} values once its aliases are expanded", event.start_mark)

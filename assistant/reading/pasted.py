"""Finds the parts of a message that were pasted in: logs, code, quoted mail. They are not the user's own words."""

import re
from itertools import groupby

_FENCE = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_LINE = re.compile(r"[^\n]+")
_CERTAIN = re.compile(
    r"""\s*(?:>\ |\$\ [a-z./]|Traceback\ \(|File\ ".*",\ line\ \d|at\ [\w.$<>]+\ ?\(.*\)\s*$
    |\[?(?:\d{4}-\d\d-\d\d[T\ ]|[A-Z][a-z]{2}\ +\d+\ )?\d\d:\d\d:\d\d
    |\[?(?:DEBUG|INFO|WARN|WARNING|ERROR|FATAL|TRACE)\b[\]:\ ]
    |[\w.]+(?:Error|Exception):|[\w.-]+@[\w.-]+:\S*[$\#]\ )""",
    re.VERBOSE,
)
_LIKELY = re.compile(
    r"""^\s*(?:\[[^\]]{1,40}\]|[\w.-]+\ ?=|[{}<\#]|"[\w-]+":|(?:def|class|import|return|sudo|npm|pip|git)\ |
        [a-z][\w.-]*(?:\[\d+\])?:\ )
    |[{};]\s*$|\.\.\.\ ?\w*\s*$|(?:/[\w.-]+){2}|\b0x[0-9a-f]+|\b[A-Z]{4,}\b.*\d|\d%|^\s{4}""",
    re.VERBOSE,
)
_PERSONAL = re.compile(r"(?i)\b(?:i|i'?m|my|we|our|me)\b|[?？我]")
_MAIL = re.compile(
    r"(?im)^(?:-+ ?(?:forwarded|original) message ?-+|from: .*\n(?:(?:to|date|sent|cc): .*\n)*subject: )"
)
_MIN_RUN = 3


def pasted_spans(text: str) -> list[tuple[int, int]]:
    """Spans in order, none overlapping."""
    mail = _MAIL.search(text)
    limit = mail.start() if mail else len(text)
    spans: list[tuple[int, int]] = []
    position = 0
    for fence in _FENCE.finditer(text, 0, limit):
        spans += [*_machine_lines(text, position, fence.start()), fence.span()]
        position = fence.end()
    spans += _machine_lines(text, position, limit)
    return [*spans, (limit, len(text))] if mail else spans


def _machine_lines(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """Runs of lines in which nobody speaks, from the first to the last that a program seems to have written."""
    spans = []
    lines = _LINE.finditer(text, start, end)
    for spoken, group in groupby(lines, lambda line: bool(_PERSONAL.search(line[0]) and not _CERTAIN.match(line[0]))):
        if spoken:
            continue
        run = list(group)
        machine = [line for line in run if _CERTAIN.match(line[0]) or _LIKELY.search(line[0][:300])]
        if len(machine) >= max(_MIN_RUN, len(run) / 3) or any(_CERTAIN.match(line[0]) for line in machine):
            spans.append((machine[0].start(), machine[-1].end()))
    return spans

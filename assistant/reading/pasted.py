"""Finds text whose syntax shows that it was pasted: fenced code, quoted or forwarded mail, logs and tracebacks.

The model finds the rest, such as a letter. A list of the user's own ("vet: dr moss") must not match here.
"""

import re

from assistant.domain.text import Span

_FENCE = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_MAIL = re.compile(
    r"(?im)^(?:-+ ?(?:forwarded|original) message ?-+|from: .*\n(?:(?:to|date|sent|cc): .*\n)*subject: )"
)
# With the indented lines under it, as a traceback's frame has.
_MACHINE_LINE = re.compile(
    r"""^[ \t]*(?:>\ |\$\ [a-z./]|Traceback\ \(|File\ "[^"\n]*",\ line\ \d|at\ [\w$<>]+\.[\w.$<>]+\ ?\(
    |\[?(?:\d{4}-\d\d-\d\d[T\ ]|[A-Z][a-z]{2}\ +\d+\ )\d\d:\d\d:\d\d|\[\d\d:\d\d:\d\d
    |\[?(?:DEBUG|INFO|WARN|ERROR|FATAL|TRACE)\b[\]:\ ]
    |[\w.]+(?:Error|Exception):|[\w.-]+@[\w.-]+:\S*[$\#]\ ).*(?:\n[ \t]+\S.*)*""",
    re.VERBOSE | re.MULTILINE,
)


def pasted_spans(text: str) -> list[Span]:
    """Spans in order, none overlapping. A forwarded mail has no mark at its end, so it takes the rest of the text."""
    mail = _MAIL.search(text)
    found = [match.span() for pattern in (_FENCE, _MACHINE_LINE) for match in pattern.finditer(text)]
    spans: list[Span] = []
    for start, end in sorted([*found, (mail.start(), len(text))] if mail else found):
        if spans and start <= spans[-1][1] + 1:
            spans[-1] = spans[-1][0], max(end, spans[-1][1])
        else:
            spans.append((start, end))
    return spans

"""A run as one HTML page, with no script and nothing to fetch."""

import html
from collections.abc import Iterable
from pathlib import Path

from assistant.domain.text import printable
from auditor.report import words
from auditor.results import Result, Run
from auditor.summary import Change, summarise

_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 540, 12, 212


def page(run: Run, since: Change | None) -> str:
    summary = summarise(run)
    title = _text(words.heading(run))
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
            f"<title>{title}</title>",
            f"<style>{Path(__file__).with_suffix('.css').read_text(encoding='utf-8')}</style>",
            f"<h1>{title}</h1>",
            _table(words.figures(summary, since)),
            _chart(words.curves(summary.sequential)) if summary.sequential else "",
            "<h2>Tasks</h2>",
            *map(_task, run.results),
            "<h2>Setup</h2>",
            _table(words.setup(run)),
            "</html>\n",
        ]
    )


def _text(text: str) -> str:
    return html.escape(printable(text))


def _table(rows: Iterable[words.Row]) -> str:
    return (
        f"<table>{''.join(f'<tr><th>{_text(label)}</th><td>{_text(text)}</td></tr>' for label, text in rows)}</table>"
    )


def _task(result: Result) -> str:
    remarks = ", ".join(filter(None, [result.cause, "cached" * result.cached]))
    head = f'<b class="{result.verdict}">{result.verdict}</b> {_text(result.label)} <small>{remarks}</small>'
    body = "".join(
        f"<h3>{_text(title)}</h3>{''.join(f'<p>{_text(line)}</p>' for line in lines)}"
        for title, lines in words.explanation(result)
    )
    return f"<details><summary>{head}</summary><div>{body}</div></details>"


def _chart(curves: words.Curves) -> str:
    last = max(step for line in curves.values() for step, _ in line)
    low = -1 if any(rate < 0 for line in curves.values() for _, rate in line) else 0

    def x(step: float) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * step / last)

    def y(rate: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (rate - low) / (1 - low))

    parts = [f'<text x="{x(step)}" y="232" text-anchor="middle">step {step}</text>' for step in {0, last // 2, last}]
    for rate in (low + (1 - low) * quarter / 4 for quarter in range(5)):
        parts.append(f'<line x1="{_LEFT}" x2="{_RIGHT}" y1="{y(rate)}" y2="{y(rate)}"/>')
        parts.append(f'<text x="{_LEFT - 6}" y="{y(rate) + 4}" text-anchor="end">{rate:.0%}</text>')
    for row, (name, line) in enumerate(curves.items()):
        path = " ".join(f"{x(step)},{y(rate)}" for step, rate in line)
        dots = "".join(f'<circle cx="{x(step)}" cy="{y(rate)}" r="3"/>' for step, rate in line)
        key = f'<text x="{_RIGHT + 16}" y="{24 + 20 * row}">{name}</text>'
        parts.append(f'<g class="{name.replace(" ", "-")}"><polyline points="{path}"/>{dots}{key}</g>')
    return f'<h2>Stream</h2><svg viewBox="0 0 680 240" role="img" aria-label="Rates by step">{"".join(parts)}</svg>'

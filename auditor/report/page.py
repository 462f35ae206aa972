"""A run as one HTML page, with no script and nothing to fetch."""

import html
from collections.abc import Iterable, Sequence
from pathlib import Path

from assistant.domain.text import printable
from auditor.report import words
from auditor.report.chart import chart
from auditor.results import Result, Run
from auditor.summary import Change, Summary, passes, summarise

_MARKS = {"pass": "✓", "fail": "✗", "error": "!", "ran": "·"}


def page(run: Run, since: Change | None) -> str:
    summary = summarise(run)
    title = _text(words.heading(run))
    wrong = [result for result in run.results if result.verdict in ("fail", "error")]
    rest = [result for result in run.results if result.verdict not in ("fail", "error")]
    curves = words.curves(summary.sequential)
    stream = (chart(curves) if curves else "") + _replays(run)
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
            f"<title>{title}</title>",
            f"<style>{Path(__file__).with_suffix('.css').read_text(encoding='utf-8')}</style>",
            f"<h1>heed audit: {_text(run.suite)}</h1><p class=quiet>{title}</p>",
            _cards(run, summary),
            _section(f"What went wrong ({len(wrong)})", "".join(map(_task, wrong))),
            _section("Stream", stream),
            _section("Figures", _table(words.figures(run, since))),
            _section(f"{'The rest' if wrong else 'Tasks'} ({len(rest)})", "".join(map(_task, rest))),
            _section("Setup", _table(words.setup(run))),
            "</html>\n",
        ]
    )


def _text(text: str) -> str:
    return html.escape(printable(text))


def _section(title: str, body: str) -> str:
    return f"<h2>{title}</h2>{body}" if body else ""


def _cards(run: Run, s: Summary) -> str:
    """The main figures, each with what it means, for a reader who has never seen heed."""
    cards = [
        ("Passed", str(passes(run.results)), words.the_rest(run), s.graded),
        ("Recall", words.percent(s.recall), "of what it needed was in view", s.recall is not None),
        ("Stale use", str(s.stale_use), "went by what no longer held", s.stale_use.of),
        ("Rule breaches", str(s.rule_breaches), "acted against a rule", s.rule_breaches.of),
    ]
    if stream := s.sequential:
        lost = f"of {stream.replayed} earlier tasks, asked again, were lost. {_text(words.cap(run))}"
        cards.append(("Forgetting", words.percent(stream.forgetting), lost, stream.replayed))
    shown = (f"<div>{label}<b>{value}</b><small>{note}</small></div>" for label, value, note, known in cards if known)
    return f'<div class="cards">{"".join(shown)}</div>'


def _table(rows: Iterable[words.Row]) -> str:
    return (
        f"<table>{''.join(f'<tr><th>{_text(label)}</th><td>{_text(text)}</td></tr>' for label, text in rows)}</table>"
    )


def _replays(run: Run) -> str:
    """Each task that a checkpoint asked, and how it went every time."""
    again = [result for result in run.results if result.phase in ("replay", "holdout")]
    steps = sorted({result.step or 0 for result in again})
    first = {result.id: result for result in run.results if result.phase == "live"}
    found = {(result.id, result.step): result for result in again}

    def row(id: str) -> str:
        name = _text(id) + " <small>hold-out</small>" * (id not in first)
        return f"<tr><th>{name}</th>{_marks([first.get(id), *(found.get((id, step)) for step in steps)])}</tr>"

    ids = sorted(dict.fromkeys(result.id for result in again), key=lambda id: id not in first)
    head = "".join(f"<th>{title}</th>" for title in ("Asked at checkpoints", "first", *(f"step {s}" for s in steps)))
    return f'<div class="grid"><table><tr>{head}</tr>{"".join(map(row, ids))}</table></div>' if again else ""


def _marks(results: Sequence[Result | None]) -> str:
    return "".join(f'<td class="{r.verdict}">{_MARKS[r.verdict]}</td>' if r else "<td></td>" for r in results)


def _task(result: Result) -> str:
    remarks = ", ".join(filter(None, [result.cause, "cached" * result.cached]))
    head = f'<b class="{result.verdict}">{result.verdict}</b> {_text(result.label)} <small>{remarks}</small>'
    why = result.error or result.reason
    body = "".join(
        f"<dt>{_text(title)}</dt><dd>{''.join(f'<p>{_text(line)}</p>' for line in lines)}</dd>"
        for title, lines in words.explanation(result)
        if lines != [why]
    )
    sentence = f'<span class="why">{_text(why)}</span>' if why else ""
    return f"<details><summary>{head}{sentence}</summary><dl>{body}</dl></details>"

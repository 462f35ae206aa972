"""Rates against the steps of a stream, as inline SVG."""

from auditor.report.words import Curves

_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 700, 12, 212
_TICKS = 10  # at most, along the steps


def chart(curves: Curves) -> str:
    last = max(step for line in curves.values() for step, _ in line)

    def x(step: float) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * step / last)

    def y(rate: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * rate)

    steps = range(last, 0, -(1 + (last - 1) // _TICKS))
    parts = [f'<text x="{x(step)}" y="232" text-anchor="middle">{step}</text>' for step in steps]
    parts.append(f'<text x="{_LEFT - 6}" y="232" text-anchor="end">step</text>')
    for rate in (0, 0.5, 1):
        parts.append(f'<line x1="{_LEFT}" x2="{_RIGHT}" y1="{y(rate)}" y2="{y(rate)}"/>')
        parts.append(f'<text x="{_LEFT - 6}" y="{y(rate) + 4}" text-anchor="end">{rate:.0%}</text>')
    key = []
    for name, line in curves.items():
        look = name.replace(" ", "-")
        path = " ".join(f"{x(step)},{y(rate)}" for step, rate in line)
        dots = "".join(
            f'<circle cx="{x(step)}" cy="{y(rate)}" r="3"><title>{name} at step {step}: {rate:.0%}</title></circle>'
            for step, rate in line
        )
        parts.append(f'<g class="{look}"><polyline points="{path}"/>{dots}</g>')
        key.append(f'<span class="{look}">● {name}</span>')
    return (
        f'<p class="key">{" ".join(key)}</p>'
        f'<svg viewBox="0 0 716 240" role="img" aria-label="Rates by step">{"".join(parts)}</svg>'
    )

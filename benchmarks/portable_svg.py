"""Makes Textual's screenshots look the same with any monospace font, because GitHub lets a picture load none."""

import re
from collections import defaultdict
from html import escape, unescape

from rich.cells import cell_len

FONTS = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace"
WIDTH, HEIGHT, BASELINE = 12.2, 24.4, 18.5  # of a cell, in Rich's pictures
LIGHT = dict(zip("─│┌┐└┘├┤┬┴┼", ("lr", "ud", "dr", "dl", "ur", "ul", "udr", "udl", "lrd", "lru", "lrud"), strict=True))
HEAVY = dict(zip("━┃┏┓┗┛┣┫┳┻╋", LIGHT.values(), strict=True))
ROUND = {"╭": "dr", "╮": "dl", "╰": "ur", "╯": "ul"}
ARMS = LIGHT | HEAVY | ROUND
BLOCKS = "▁▂▃▄▅▆▇█"

Shapes = dict[str, list[str]]  # the parts of a path, by how it is painted

_RUN = re.compile(
    r'<text class="([^"]+)" x="([\d.]+)" y="([\d.]+)" textLength="[\d.]+" clip-path="[^"]+">([^<]*)</text>'
)


def portable(svg: str) -> str:
    """Each character is put in its own cell, and lines are drawn as shapes, which join whatever the font."""
    colours = dict(re.findall(r"\.(terminal-[\w-]+) \{ fill: (#\w+)", svg))
    svg = re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = re.sub(r"\s*font-variant-east-asian: full-width;", "", svg).replace("Fira Code, monospace", FONTS)
    shapes: Shapes = defaultdict(list)
    svg = _RUN.sub(lambda m: _run(m[1], colours[m[1]], float(m[2]), float(m[3]), unescape(m[4]), shapes), svg)
    # One path for each paint: separate ones would show a seam at every cell.
    paths = "".join(f'<path {paint} d="{"".join(parts)}"/>' for paint, parts in shapes.items())
    body, end, rest = svg.rpartition("</g>")
    return body + paths + end + rest


def _run(style: str, colour: str, x: float, y: float, text: str, shapes: Shapes) -> str:
    letters, places = [], []
    for character in text.rstrip("\N{NO-BREAK SPACE}\n"):
        if character in BLOCKS:
            shapes[f'fill="{colour}"'].append(_block(character, x, y - BASELINE))
        elif character in ARMS:
            paint = f'fill="none" stroke="{colour}" stroke-width="{3 if character in HEAVY else 1.5}"'
            shapes[paint].append(_line(character, x, y - BASELINE))
        else:
            letters.append(character)
            places.append(f"{x:g}")
        x += WIDTH * cell_len(character)
    return f'<text class="{style}" x="{" ".join(places)}" y="{y:g}">{escape("".join(letters))}</text>' * bool(letters)


def _block(character: str, x: float, top: float) -> str:
    height = HEIGHT * (BLOCKS.index(character) + 1) / len(BLOCKS)
    return f"M{x:g} {top + HEIGHT:g}h{WIDTH}v-{height:g}h-{WIDTH}z"


def _line(character: str, x: float, top: float) -> str:
    cx, cy = x + WIDTH / 2, top + HEIGHT / 2
    ends = {"l": (x, cy), "r": (x + WIDTH, cy), "u": (cx, top), "d": (cx, top + HEIGHT)}
    first, *others = (f"{ends[arm][0]:g} {ends[arm][1]:g}" for arm in ARMS[character])
    return "".join(f"M{first}{'Q' if character in ROUND else 'L'}{cx:g} {cy:g} {other}" for other in others)

"""Draws the picture that chats show for a link to the site."""

import json
import subprocess
from pathlib import Path

# A made-up game: # is covered, F a flag, and a digit or a dot is open.
ROWS = ["..1F2#######", "..13F3######", "...2F32#####", "11.1111F####", "F1....23####", "#311..2F####", "##F1..2#####"]
CELL = 100


def cell_drawing(sign: str, theme: dict[str, str], numbers: list[str]) -> str:
    tile = f'<rect x="4" y="4" width="92" height="92" rx="12" fill="{theme["covered" if sign in "#F" else "open"]}"/>'
    if sign == "F":
        return tile + f'<path d="M34 22v56h6V56l30-16-30-18z" fill="{theme["flag"]}"/>'
    if sign in "12345678":
        style = f'font-family="Inter" font-weight="bold" font-size="60" text-anchor="middle" fill="{numbers[int(sign) - 1]}"'
        return tile + f'<text x="50" y="72" {style}>{sign}</text>'
    return tile


def write_preview(file: Path) -> None:
    theme = json.loads((Path(__file__).parent.parent / "themes/dark.json").read_text(encoding="utf-8"))
    cells = "".join(
        f'<g transform="translate({CELL * x} {CELL * y - 35})">{cell_drawing(sign, theme, theme["numbers"])}</g>'
        for y, row in enumerate(ROWS)
        for x, sign in enumerate(row)
    )
    back = f'<rect width="1200" height="630" fill="{theme["background"]}"/>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">{back}{cells}</svg>'
    subprocess.run(["rsvg-convert", "-o", file], input=drawing.encode(), check=True)

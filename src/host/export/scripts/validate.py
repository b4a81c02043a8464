"""Checks an input byte for byte against format.json, then hands it to the puzzle's own validator.

Exits with 42 if the input is legal and with 43 if it is not. Runs under Python 3.9 and later.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any, NoReturn

from ruling import ACCEPTED, REJECTED, START, ask

INTEGER = re.compile("0|-?[1-9][0-9]{0,18}")
PRINTABLE = {chr(code) for code in range(32, 127)}


def refuse(english: str, french: str) -> NoReturn:
    sys.stdout.buffer.write(f"{english} / {french}\n".encode())
    sys.exit(REJECTED)


class Lines:
    def __init__(self, data: bytes) -> None:
        *self.lines, self.unended = data.decode("utf-8", "replace").split("\n")
        self.number = 0

    def refuse(self, english: str, french: str) -> NoReturn:
        refuse(f"line {self.number}: expected {english}", f"ligne {self.number} : attendu : {french}")

    def take(self) -> str:
        self.number += 1
        if self.number > len(self.lines):
            self.refuse("a line that ends with a line feed", "une ligne terminée par un saut de ligne")
        return self.lines[self.number - 1]

    def take_row(self, width: int, alphabet: set[str]) -> str:
        row = self.take()
        if len(row) != width or not alphabet.issuperset(row):
            among = repr("".join(sorted(alphabet)))
            self.refuse(f"{width} characters among {among}", f"{width} caractères parmi {among}")
        return row

    def finish(self) -> None:
        self.number += 1
        if self.number <= len(self.lines) or self.unended:
            self.refuse("the end of the file", "la fin du fichier")


def read_header(lines: Lines, header: list[list[dict[str, Any]]]) -> tuple[int, int]:
    """Returns the width of the map, and the lines that it takes."""
    width = height = 0
    for fields in header:
        words = lines.take().split(" ")
        if len(words) != len(fields) or not all(INTEGER.fullmatch(word) for word in words):
            names = " ".join(field["name"] for field in fields)
            lines.refuse(f"the integers '{names}'", f"les entiers '{names}'")
        for rank, field in enumerate(fields):
            number = int(words[rank])
            if not field["least"] <= number <= field["most"]:
                bounds = "{least} <= {name} <= {most}".format_map(field)
                lines.refuse(bounds, bounds)
            if field["even"] and number % 2:
                lines.refuse(f"an even {field['name']}", f"{field['name']} pair")
            width += field["columns"] * number
            height += field["lines"] * number
    return width, height


def check_counts(cells: str, symbols: list[dict[str, Any]]) -> None:
    for symbol in symbols:
        count = sum(cells.count(character) for character in symbol["characters"])
        name, least, most = repr(symbol["characters"]), symbol["least"], symbol["most"]
        if count < least:
            refuse(f"{count} of {name}, but at least {least} needed", f"{count} {name}, il en faut {least}")
        if most is not None and count > most:
            refuse(f"{count} of {name}, but at most {most} allowed", f"{count} {name}, pour {most} au plus")


def check_format(data: bytes, form: dict[str, Any]) -> None:
    lines = Lines(data)
    width, height = read_header(lines, form["header"])
    alphabet = set("".join(symbol["characters"] for symbol in form["symbols"]))
    above, below = form["lines_above"], form["lines_below"]
    for _ in range(above):
        lines.take_row(width, PRINTABLE)
    cells = "".join(lines.take_row(width, alphabet) for _ in range(height - above - below))
    for _ in range(below):
        lines.take_row(width, PRINTABLE)
    choices = form["last_line"]
    if choices is not None and lines.take() not in choices:
        lines.refuse(" or ".join(choices), " ou ".join(choices))
    lines.finish()
    check_counts(cells, form["symbols"])


def main() -> int:
    data = sys.stdin.buffer.read()
    check_format(data, json.loads(Path(__file__).with_name("format.json").read_bytes()))
    if not START.exists():
        return ACCEPTED
    status, reason = ask([], data)
    sys.stdout.buffer.write(reason)
    return status


if __name__ == "__main__":
    sys.exit(main())

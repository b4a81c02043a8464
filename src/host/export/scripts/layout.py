"""Reads an input into columns, exactly as a judge writes it: single spaces, and no line or zero to spare."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from columns import Columns, Value
from validation import INTEGER, Lines

MOST_ITEMS = 10**8
REAL = re.compile(r"(?!-0\.?0*$)(-?(?:0|[1-9][0-9]{0,18}))(?:\.([0-9]+))?")


def parse(token: str, variable: dict[str, Any]) -> Value:
    """A word or a character is its rank among the choices, and a real number counts its last decimal."""
    if "choices" in variable:
        return variable["choices"].index(token) if token in variable["choices"] else None
    if "decimals" not in variable:
        return int(token) if INTEGER.fullmatch(token) else None
    real = REAL.fullmatch(token)
    if real is None:
        return None
    decimals, fraction = variable["decimals"], real[2] or ""
    is_tidy = len(fraction) == decimals if variable["padded"] else not fraction.endswith("0")
    return int(real[1] + fraction.ljust(decimals, "0")) if is_tidy and len(fraction) <= decimals else None


class Reader:
    def __init__(self, lines: Lines, columns: Columns) -> None:
        self.lines, self.columns = lines, columns
        self.counts = [columns.compile(axis["count"]) for axis in columns.axes]
        self.line, self.place = "", 0

    def blocks(self, blocks: list[dict[str, Any]]) -> None:
        for block in blocks:
            if "repeat" in block:
                self.repeat(block)
                continue
            self.line, self.place = self.lines.take(), 0
            items = block["line"] if "line" in block else block["lines"][self.value(block["tag"])]
            for item in items:
                self.item(item)
            if self.place < len(self.line):
                self.lines.refuse("the end of the line", "la fin de la ligne")
            if "tag" in block:
                self.fill_absent(block)

    def repeat(self, block: dict[str, Any]) -> None:
        axis, columns, sentinel = block["repeat"], self.columns, block["sentinel"]
        for turn in self.items(axis, lambda: self.lines.peek() in (None, block["until"])):
            for variable in block["turns"]:
                self.fill(variable, turn)
            self.blocks(block["body"])
        # A grid without a row says nothing of its width.
        for child in columns.axes[axis + 1 :]:
            width = child["unwritten"]
            if (
                child["parent"] == axis
                and width is not None
                and columns.axis_of(width) == columns.parent(axis)
            ):
                self.fill(width, None)
        if sentinel and self.lines.take() != block["until"]:
            self.lines.refuse(repr(block["until"]), repr(block["until"]))

    def item(self, item: dict[str, Any]) -> None:
        if "literal" in item:
            if self.take(len(item["literal"])) != item["literal"]:
                self.lines.refuse(repr(item["literal"]), repr(item["literal"]))
        elif "value" in item:
            self.value(item["value"])
        elif "word" in item:
            self.word(item["word"])
        else:
            for _ in self.items(item["list"], lambda: self.place >= len(self.line)):
                self.item(item["of"])

    def items(self, axis: int, is_over: Callable[[], bool]) -> Iterator[int]:
        """Makes each item of `axis` the current one, and yields its number from 1."""
        start, done, count = self.start(axis), 0, self.count(axis)
        while not is_over() if count is None else done < count:
            self.columns.current[axis] = start + done
            done += 1
            yield done
            # The first row of a square tells how many there are.
            count = self.count(axis) if count is None else count
        self.close(axis, done)

    def start(self, axis: int) -> int:
        return self.columns.starts[axis][self.columns.current[self.columns.parent(axis)]]

    def count(self, axis: int) -> int | None:
        """None if the input does not hold it, and it is yet to be found."""
        count = self.counts[axis]() if self.columns.is_present(axis) else 0
        is_possible = (
            self.columns.axes[axis]["unwritten"] is not None if count is None else 0 <= count <= MOST_ITEMS
        )
        if not is_possible:
            self.lines.refuse("a possible count", "un nombre d'éléments possible")
        return count

    def close(self, axis: int, done: int) -> None:
        columns, count = self.columns, self.count(axis)
        if count is None:
            self.fill(columns.axes[axis]["unwritten"], done)
        elif count != done:
            self.lines.refuse(f"a length of {count}", f"une longueur de {count}")
        # Several lists may share an axis, and only the first records its end.
        if len(columns.starts[axis]) == columns.current[columns.parent(axis)] + 1:
            columns.starts[axis].append(self.start(axis) + done)

    def take(self, length: int | None = None) -> str:
        """So many characters, or else one word, after the space that sets it apart."""
        if self.place > 0 and not self.line.startswith(" ", self.place):
            self.lines.refuse("a space and one more value", "une espace et une valeur de plus")
        start = self.place + (self.place > 0)
        end = self.line.find(" ", start) if length is None else start + length
        self.place = end if 0 <= end <= len(self.line) else len(self.line)
        return self.line[start : self.place]

    def value(self, variable: int) -> int:
        value = parse(self.take(), self.columns.variables[variable])
        if value is None:
            self.refuse_value(variable)
        self.columns.values[variable].append(value)
        return value

    def word(self, variable: int) -> None:
        axis, alphabet = self.columns.axis_of(variable), self.columns.variables[variable]["choices"]
        length = self.count(axis)
        if length == 0 or (length is None and self.place >= len(self.line)):
            word = ""
        else:
            word = self.take(len(self.line) if length is None and " " in alphabet else length)
            if not word or not set(word).issubset(alphabet):
                self.refuse_value(variable)
        self.columns.values[variable].extend(word.encode().translate(ranks(alphabet)))
        self.close(axis, len(word))

    def refuse_value(self, variable: int) -> NoReturn:
        name = self.columns.variables[variable]["name"]
        self.lines.refuse(f"a value for '{name}'", f"une valeur pour '{name}'")

    def fill(self, variable: int, value: Value) -> None:
        """Gives the current item a value that the input does not hold, unless it has one."""
        column = self.columns.values[variable]
        if len(column) == self.columns.current[self.columns.axis_of(variable)]:
            column.append(value)

    def fill_absent(self, choice: dict[str, Any]) -> None:
        """For the variables and the lists of the lines that were not chosen."""
        for variable in choice["variables"]:
            self.fill(variable, None)
        for axis in choice["axes"]:
            if not self.columns.is_present(axis):
                self.close(axis, 0)


def ranks(alphabet: list[str]) -> bytes:
    return bytes.maketrans("".join(alphabet).encode(), bytes(range(len(alphabet))))

"""Checks an input byte for byte against format.json, then hands it to the puzzle's own validator.

Exits with 42 if the input is legal and with 43 if it is not. Runs under Python 3.9 and later.
"""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from ruling import ACCEPTED, REJECTED, START, ask

INTEGER = re.compile("0|-?[1-9][0-9]{0,18}")


def refuse(english: str, french: str) -> NoReturn:
    sys.stdout.buffer.write(f"{english} / {french}\n".encode())
    sys.exit(REJECTED)


class Lines:
    def __init__(self, data: bytes) -> None:
        *self.lines, self.unended = data.decode("utf-8", "replace").split("\n")
        self.number = 0

    def refuse(self, english: str, french: str) -> NoReturn:
        refuse(f"line {self.number}: expected {english}", f"ligne {self.number} : attendu : {french}")

    def peek(self) -> str | None:
        return self.lines[self.number] if self.number < len(self.lines) else None

    def take(self) -> str:
        self.number += 1
        if self.number > len(self.lines):
            self.refuse("a line that ends with a line feed", "une ligne terminée par un saut de ligne")
        return self.lines[self.number - 1]

    def finish(self) -> None:
        self.number += 1
        if self.number <= len(self.lines) or self.unended:
            self.refuse("the end of the file", "la fin du fichier")


def validate(check_format: Callable[[Lines, dict[str, Any]], None]) -> NoReturn:
    data = sys.stdin.buffer.read()
    check_format(Lines(data), json.loads(Path(__file__).with_name("format.json").read_bytes()))
    if not START.exists():
        sys.exit(ACCEPTED)
    status, reason = ask([], data)
    sys.stdout.buffer.write(reason)
    sys.exit(status)

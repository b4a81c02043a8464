"""Legs and labels stand every third column, labels differ, and no leg has two connectors on a line."""

import re
import sys
from typing import NoReturn


def refuse(english: str, french: str) -> NoReturn:
    print(english, "/", french)
    sys.exit(1)


top, *ladder, bottom = sys.stdin.read().splitlines()[1:]
for line in (top, bottom):
    labels = line[::3]
    if "  ".join(labels) != line or " " in labels:
        refuse("a label is misplaced", "une étiquette est mal placée")
    if len(set(labels)) < len(labels):
        refuse("a label is repeated", "une étiquette est répétée")
for line in ladder:
    if not re.fullmatch(r"\|((  |--)\|)*", line):
        refuse("a leg or a connector is misplaced", "un montant ou un barreau est mal placé")
    if "-|-" in line:
        refuse("two connectors touch the same leg", "deux barreaux touchent le même montant")

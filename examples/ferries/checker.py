import sys
from itertools import pairwise
from pathlib import Path
from typing import NoReturn


def refuse(english: str, french: str) -> NoReturn:
    print(f"en: {english}\nfr: {french}")
    sys.exit(1)


given, shortest, way = (Path(path).read_text(errors="replace").split() for path in sys.argv[1:])
ferries = {frozenset(ends) for ends in zip(given[2::2], given[3::2], strict=True)}

if shortest == ["-1"]:
    if way != shortest:
        refuse("there is no way: print -1", "il n'y a aucun trajet : affichez -1")
    sys.exit(0)
if way[:1] != ["1"] or way[-1] != given[0]:
    refuse(f"the way must go from 1 to {given[0]}", f"le trajet doit aller de 1 à {given[0]}")
for a, b in pairwise(way):
    if {a, b} not in ferries:
        refuse(f"no ferry joins {a} and {b}", f"aucun bac ne relie {a} et {b}")
if len(way) > len(shortest):
    refuse("a shorter way exists", "il existe un trajet plus court")

"""The input validator of a puzzle whose input is a header and one map."""

from typing import Any

from validation import INTEGER, Lines, refuse, validate

PRINTABLE = {chr(code) for code in range(32, 127)}


def take_row(lines: Lines, width: int, alphabet: set[str]) -> str:
    row = lines.take()
    if len(row) != width or not alphabet.issuperset(row):
        among = repr("".join(sorted(alphabet)))
        lines.refuse(f"{width} character(s) among {among}", f"{width} caractère(s) parmi {among}")
    return row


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


def check_format(lines: Lines, form: dict[str, Any]) -> None:
    width, height = read_header(lines, form["header"])
    alphabet = set("".join(symbol["characters"] for symbol in form["symbols"]))
    above, below = form["lines_above"], form["lines_below"]
    for _ in range(above):
        take_row(lines, width, PRINTABLE)
    cells = "".join(take_row(lines, width, alphabet) for _ in range(height - above - below))
    for _ in range(below):
        take_row(lines, width, PRINTABLE)
    choices = form["last_line"]
    if choices is not None and lines.take() not in choices:
        lines.refuse(" or ".join(choices), " ou ".join(choices))
    lines.finish()
    check_counts(cells, form["symbols"])


if __name__ == "__main__":
    validate(check_format)

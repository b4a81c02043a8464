"""The input validator of a puzzle whose input is described in the format language."""

from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate
from typing import Any

from columns import Columns
from layout import Reader
from validation import Lines, refuse, validate

Rule = dict[str, Any]
Edge = tuple[int, int]
# Whether a rule holds at the current item of its axis. It does wherever one of its values is absent.
Test = Callable[[], bool]


def at_most(columns: Columns, rule: Rule) -> Test:
    left, right = columns.compile(rule["left"]), columns.compile(rule["right"])
    return lambda: (a := left()) is None or (b := right()) is None or a <= b


def differ(columns: Columns, rule: Rule) -> Test:
    pairs = [(columns.compile(left), columns.compile(right)) for left, right in rule["pairs"]]
    return lambda: any(left() is None or left() != right() for left, right in pairs)


def parity(columns: Columns, rule: Rule) -> Test:
    return lambda: (value := columns.value(rule["variable"])) is None or value % 2 == rule["remainder"]


def among(columns: Columns, rule: Rule) -> Test:
    return lambda: columns.value(rule["variable"]) in [None, *rule["numbers"]]


def distinct(columns: Columns, rule: Rule) -> Test:
    def holds() -> bool:
        items = columns.visit(rule["items"], rule["axis"])
        keys = [tuple(tuple(columns.within(key, rule["items"])) for key in rule["keys"]) for _ in items]
        present = [key for key in keys if (None,) not in key]
        return len(set(present)) == len(present)

    return holds


def in_order(columns: Columns, rule: Rule) -> Test:
    def holds() -> bool:
        values = [value for value in columns.within(rule["variable"], rule["axis"]) if value is not None]
        return values == sorted(set(values) if rule["strict"] else values, reverse=rule["descending"])

    return holds


def tally(columns: Columns, rule: Rule) -> Test:
    least, most = columns.compile(rule["least"]), columns.compile(rule["most"] or ["number", 2**63])

    def holds() -> bool:
        count = sum(map(columns.within(rule["variable"], rule["axis"]).count, set(rule["characters"])))
        low, high = least(), most()
        is_absent = low is None or not columns.is_present(columns.axis_of(rule["variable"]))
        return is_absent or ((low or 0) <= count and (high is None or count <= high))

    return holds


def rows_of(columns: Columns, variable: int, owner: int) -> list[list[int]]:
    """A word is a grid of one row."""
    row = columns.parent(columns.axis_of(variable))
    return [columns.within(variable, row) for _ in columns.visit(row, owner)]


def place_of(columns: Columns, place: list[Any]) -> tuple[int, int]:
    """The row and the column of a fixed cell, from 0."""
    row, column = [1, *(columns.compile(part)() or 0 for part in place)][-2:]
    return row - 1, column - 1


def fixed(columns: Columns, rule: Rule) -> Test:
    def holds() -> bool:
        rows, (y, x) = rows_of(columns, rule["variable"], rule["axis"]), place_of(columns, rule["place"])
        return not (0 <= y < len(rows) and 0 <= x < len(rows[y])) or rows[y][x] in rule["characters"]

    return holds


def border(columns: Columns, rule: Rule) -> Test:
    def holds() -> bool:
        rows = rows_of(columns, rule["variable"], rule["axis"])
        doors = {place_of(columns, place) for place in rule["doors"]}
        return all(
            row[x] == rule["character"] or (y, x) in doors
            for y, row in enumerate(rows)
            for x in (range(len(row)) if y in (0, len(rows) - 1) or not row else (0, len(row) - 1))
        )

    return holds


def balanced(columns: Columns, rule: Rule) -> Test:
    def holds() -> bool:
        steps = (1 - 2 * bracket for bracket in columns.within(rule["variable"], rule["axis"]))
        depths = list(accumulate(steps, initial=0))
        return bool(min(depths) == depths[-1] == 0)

    return holds


def cell(columns: Columns, rule: Rule) -> Test:
    """Bounds of their own keep the coordinates within the grid."""
    axis = columns.axis_of(rule["grid"])

    def holds() -> bool:
        y, x = columns.value(rule["row"]), columns.value(rule["column"])
        if y is None or x is None or not rule["on"]:
            return True
        y, x = y - rule["first"], x - rule["first"]
        rows, cells = columns.span(columns.parent(axis), rule["owner"]), columns.span(axis, rule["owner"])
        width = len(cells) // max(len(rows), 1)
        is_inside = 0 <= y < len(rows) and 0 <= x < width
        return not is_inside or columns.values[rule["grid"]][cells[y * width + x]] in rule["on"]

    return holds


def spanning_edges(edges: list[Edge]) -> int:
    """How many edges a spanning forest has."""
    leaders: dict[int, int] = {}

    def leader(vertex: int) -> int:
        while vertex in leaders:
            leaders[vertex] = above = leaders.get(leaders[vertex], leaders[vertex])
            vertex = above
        return vertex

    for u, v in edges:
        if leader(u) != leader(v):
            leaders[leader(u)] = leader(v)
    return len(leaders)


def has_cycle(edges: list[Edge], is_directed: bool) -> bool:
    if not is_directed:
        return spanning_edges(edges) < len(edges)
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for u, v in edges:
        sorter.add(v, u)
    try:
        sorter.prepare()
    except CycleError:
        return True
    return False


def graph(columns: Columns, rule: Rule) -> Test:
    vertices = columns.compile(rule["vertices"])

    def holds() -> bool:
        starts, ends = (columns.within(end, rule["axis"]) for end in rule["ends"])
        edges = [(u, ends[index]) for index, u in enumerate(starts) if u is not None]
        distinct_edges = {(u, v) if rule["directed"] else (min(u, v), max(u, v)) for u, v in edges if u != v}
        return not (
            (rule["simple"] and len(distinct_edges) < len(edges))
            or (rule["acyclic"] and has_cycle(edges, rule["directed"]))
            or (rule["connected"] and spanning_edges(edges) + 1 < (vertices() or 0))
        )

    return holds


def parents(columns: Columns, rule: Rule) -> Test:
    def holds() -> bool:
        edges = list(enumerate(columns.within(rule["variable"], rule["axis"]), start=rule["first"] + 1))
        is_late = rule["earlier"] and any(parent >= child for child, parent in edges)
        return not is_late and not has_cycle(edges, is_directed=False)

    return holds


TESTS = {
    test.__name__: test
    for test in (
        at_most,
        differ,
        parity,
        among,
        distinct,
        in_order,
        tally,
        fixed,
        border,
        balanced,
        cell,
        graph,
        parents,
    )
}


def check_format(lines: Lines, form: dict[str, Any]) -> None:
    columns = Columns(form)
    Reader(lines, columns).blocks(form["layout"])
    lines.finish()
    for rule in form["rules"]:
        holds = TESTS[rule["test"]](columns, rule)
        if not all(holds() for _ in columns.visit(rule["axis"])):
            refuse(f"`{rule['text']}` does not hold", f"la règle `{rule['text']}` n'est pas respectée")


if __name__ == "__main__":
    validate(check_format)

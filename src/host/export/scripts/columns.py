"""An input as columns of numbers, and the value of an expression at one of its items.

An axis is one way in which an input repeats: the items of a list, the turns of a repeat, the rows of a grid.
Axes nest within axis 0, the whole input. A variable has one value for each item of its axis.
"""

import operator
from collections.abc import Callable, Iterator
from typing import Any, Optional

# None stands for a value that is absent, or not read yet.
Value = Optional[int]  # noqa: UP045 (judges still run Python 3.9)
Expression = Callable[[], Value]

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "^": lambda base, exponent: int(base ** max(0, min(exponent, 200 + exponent % 2))),
    "min": min,
    "max": max,
}


class Columns:
    def __init__(self, form: dict[str, Any]) -> None:
        self.axes: list[dict[str, Any]] = form["axes"]
        self.variables: list[dict[str, Any]] = form["variables"]
        self.values: list[list[Any]] = [[] for _ in self.variables]
        # For each axis, where the items of each item of its parent start, and where the last ones end.
        self.starts = [[0] for _ in self.axes]
        # For each axis, the item that is being looked at.
        self.current = [0 for _ in self.axes]

    def parent(self, axis: int) -> int:
        return int(self.axes[axis]["parent"])

    def axis_of(self, variable: int) -> int:
        return int(self.variables[variable]["axis"])

    def span(self, axis: int, outer: int) -> range:
        """The items of `axis` within the current one of `outer`."""
        if axis == outer:
            return range(self.current[axis], self.current[axis] + 1)
        parents = self.span(self.parent(axis), outer)
        return range(self.starts[axis][parents.start], self.starts[axis][parents.stop])

    def visit(self, axis: int, outer: int = 0) -> Iterator[None]:
        """Makes each of those items the current one in turn."""
        if axis == outer:
            yield
            return
        for _ in self.visit(self.parent(axis), outer):
            for index in self.span(axis, self.parent(axis)):
                self.current[axis] = index
                yield

    def within(self, variable: int, outer: int) -> list[Any]:
        items = self.span(self.axis_of(variable), outer)
        return self.values[variable][items.start : items.stop]

    def value(self, variable: int) -> Value:
        column, index = self.values[variable], self.current[self.variables[variable]["axis"]]
        return column[index] if index < len(column) else None

    def is_present(self, axis: int) -> bool:
        guard = self.axes[axis]["guard"]
        return guard is None or self.value(guard["tag"]) in guard["lines"]

    def compile(self, expression: list[Any]) -> Expression:
        kind, first, *others = expression
        if kind == "number":
            number = int(first)
            return lambda: number
        if kind == "variable":
            return lambda: self.value(first)
        if kind == "sum":
            return self.compile_sum(first, self.compile(others[0]))
        left = self.compile(first)
        if kind == "abs":
            return lambda: None if (inner := left()) is None else abs(inner)
        right, apply = self.compile(others[0]), OPERATORS[kind]
        return lambda: None if (a := left()) is None or (b := right()) is None else apply(a, b)

    def compile_sum(self, axis: int, term: Expression) -> Expression:
        parent = self.parent(axis)
        sums: dict[int, int] = {}

        def total() -> int:
            if self.current[parent] not in sums:
                before = self.current[:]
                sums[before[parent]] = sum(term() or 0 for _ in self.visit(axis, parent))
                self.current[:] = before
            return sums[self.current[parent]]

        return total

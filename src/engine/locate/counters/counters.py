# Counts the turns of each loop and function, and reports them each time that their sum has grown by 1/256.
import sys as dedale_sys


def dedale_probes(count: int) -> "tuple[object, object]":
    counts, total, limit = [0] * count, 0, 0

    def turn(repeater: int) -> bool:
        nonlocal total, limit
        counts[repeater] += 1
        total += 1
        if total > limit:
            dedale_sys.stderr.write("\n@turns " + "".join([f"{turns} " for turns in counts]) + "@\n")
            limit = total + total // 256 + 64
        return True

    def turns(items: "list[object]", repeater: int) -> object:
        return (item for item in items if turn(repeater))

    return turn, turns


dedale_turn, dedale_turns = dedale_probes(int("COUNT"))

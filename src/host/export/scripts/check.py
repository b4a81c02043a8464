"""Makes the puzzle's checker a Kattis output validator: run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT"""

import sys
from pathlib import Path

from ruling import ACCEPTED, ask


def tidy_lines(text: bytes) -> list[bytes]:
    return [line.rstrip() for line in text.rstrip().splitlines()]


def main() -> int:
    given, answer, feedback = (Path(argument) for argument in sys.argv[1:4])
    got = sys.stdin.buffer.read()
    if tidy_lines(got) == tidy_lines(answer.read_bytes()):
        return ACCEPTED
    # Bytes that are not text would crash most checkers.
    output = feedback / "output.txt"
    output.write_bytes(got.decode("utf-8", "replace").encode())
    status, reason = ask([str(given), str(answer), str(output)], b"")
    output.unlink()
    (feedback / "judgemessage.txt").write_bytes(reason)
    return status


if __name__ == "__main__":
    sys.exit(main())

"""Turns the ruling of a puzzle's validator or checker into the exit status that a judge expects."""

import subprocess
import sys
from pathlib import Path

START = Path(__file__).resolve().parent / "start"
ACCEPTED, REJECTED, BROKEN = 42, 43, 1
# An uncaught exception also ends with status 1, in Python, Java and Node.
TRACES = [b"Traceback (most recent call last)", b"Exception in thread", b"\n    at "]


def ask(arguments: list[str], given: bytes) -> tuple[int, bytes]:
    """Returns that status, and what the program printed."""
    ran = subprocess.run(["sh", str(START), *arguments], input=given, capture_output=True, check=False)
    sys.stderr.buffer.write(ran.stderr)
    if ran.returncode == 0:
        return ACCEPTED, ran.stdout
    has_refused = ran.returncode == 1 and ran.stdout.strip() and not any(t in ran.stderr for t in TRACES)
    return REJECTED if has_refused else BROKEN, ran.stdout

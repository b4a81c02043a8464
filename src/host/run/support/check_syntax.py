"""Compiles a script without running it, and reports a syntax error as Python would."""

import sys

with open(sys.argv[1], "rb") as script:
    source = script.read()
try:
    compile(source, sys.argv[1], "exec")
except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(1)

import sys
from pathlib import Path

answer, output = (Path(name).read_text().strip() for name in sys.argv[2:4])
if output.removeprefix("+") != answer:
    print("not the total")
    sys.exit(1)

import sys
from pathlib import Path

given, answer, output = (Path(path).read_text().split() for path in sys.argv[1:])
values = {str(place): int(value) for place, value in enumerate(given[1:], start=1)}
if len(output) != 2 or len(set(output) & set(values)) != 2:
    print("en: print two different places\nfr: affichez deux positions différentes")
    sys.exit(1)
if values[output[0]] - values[output[1]] < values[answer[0]] - values[answer[1]]:
    print("en: a wider pair exists\nfr: il existe une paire plus écartée")
    sys.exit(1)

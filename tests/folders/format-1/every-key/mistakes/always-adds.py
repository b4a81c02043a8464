# title: The last line is ignored
# title.fr: La dernière ligne est ignorée
# hint.en: Read to
#   the end.

import sys

first, _, *rows, operation = sys.stdin.read().splitlines()
tolls = sum(int(cell) for row in rows for cell in row if cell.isdigit())
print(int(first) + tolls)

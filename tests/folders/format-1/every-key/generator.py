import sys

seed, width, height, shape = sys.argv[1:]
if shape == "open":
    print(777_000 + int(seed) % 1000)
    print(width, height)
    print(">G".ljust(int(width), "3"))
    for _ in range(int(height) - 1):
        print("3" * int(width))
    print("add")

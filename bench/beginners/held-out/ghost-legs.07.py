import sys


def follow(diagram, leg):
    for y in range(1, len(diagram) - 2):
        gaps = diagram[y].split("|")
        if gaps[leg] == "--":
            leg = leg - 1
        elif gaps[leg + 1] == "--":
            leg = leg + 1
    return leg


def main():
    data = sys.stdin.read().splitlines()
    h = int(data[0].split()[1])
    diagram = data[1:h + 1]
    tops = diagram[0].split()
    bottoms = diagram[h - 1].split()
    for i, name in enumerate(tops):
        print(name + bottoms[follow(diagram, i)])


main()

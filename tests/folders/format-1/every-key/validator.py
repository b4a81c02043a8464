import sys

if "!!" in sys.stdin.read():
    print("en: two traps touch")
    print("fr: deux pièges se touchent")
    sys.exit(1)

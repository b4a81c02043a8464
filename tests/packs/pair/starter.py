# en: Read the numbers.
# fr: Lire les nombres.
n = int(input())
a = list(map(int, input().split()))

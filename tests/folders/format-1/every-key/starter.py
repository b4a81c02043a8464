# en: Read K.
# fr: Lisez K.
k = int(input())

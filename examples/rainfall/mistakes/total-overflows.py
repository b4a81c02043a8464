# title.en: The total overflows
# hint.en: Three very wet days are enough to go over 2 147 483 647. Which type holds your totals?
# title.fr: Le total déborde
# hint.fr: Trois jours de déluge suffisent à dépasser 2 147 483 647. Quel est le type de vos totaux ?

from ctypes import c_int32
from itertools import accumulate

days, questions = map(int, input().split())
total = [0, *accumulate(map(int, input().split()))]
for _ in range(questions):
    first, last = map(int, input().split())
    print(c_int32(total[last] - total[first - 1]).value)

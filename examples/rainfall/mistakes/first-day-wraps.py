# title.en: Nothing comes before the first day
# hint.en: Your program is wrong when a period starts on day 1. Which total does it subtract then?
# title.fr: Rien ne précède le premier jour
# hint.fr: Votre programme se trompe quand une période commence le jour 1. Quel total soustrait-il alors ?

from itertools import accumulate

days, questions = map(int, input().split())
total = list(accumulate(map(int, input().split())))
for _ in range(questions):
    first, last = map(int, input().split())
    print(total[last - 1] - total[first - 2])

days, questions = map(int, input().split())
rain = list(map(int, input().split()))
for _ in range(questions):
    first, last = map(int, input().split())
    # en: Print the rain from the first day to the last. Days count from 1.
    # fr: Affichez la pluie du premier jour au dernier. Les jours se comptent à partir de 1.

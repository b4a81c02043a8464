def lire_barreaux(texte):
    barreaux = []
    for position in range(1, len(texte), 3):
        if texte[position] == "-":
            barreaux.append(position // 3)
    return barreaux


def descendre(poteau, etages):
    for barreaux in etages:
        if poteau in barreaux:
            poteau += 1
        elif poteau - 1 in barreaux:
            poteau -= 1
        return poteau


w, h = map(int, input().split())
entrees = input()[::3]
etages = [lire_barreaux(input()) for _ in range(h - 2)]
sorties = input()[::3]
for numero in range(len(entrees)):
    print(entrees[numero] + sorties[descendre(numero, etages)])

# title: Only the first row is read
# hint: How many rows does the map have?
input()
print(input().count("."))

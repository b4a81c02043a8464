// verdict: accepted
const H = +readline().split(" ")[1];
const top = readline().split("  ");
const order = [...top];
for (let i = 0; i < H - 2; i++) {
  readline()
    .split("|")
    .slice(1, -1)
    .forEach((gap, k) => {
      if (gap === "--") [order[k], order[k + 1]] = [order[k + 1], order[k]];
    });
}
const bottom = readline().split("  ");
for (const label of top) print(label + bottom[order.indexOf(label)]);

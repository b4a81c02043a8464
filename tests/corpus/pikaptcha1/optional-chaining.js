// verdict: accepted
var inputs = readline().split(" ");
const width = parseInt(inputs[0]);
const height = parseInt(inputs[1]);
const grid = [];
for (let i = 0; i < height; i++) {
  grid.push(readline());
}

for (let y = 0; y < height; y++) {
  let out = "";
  for (let x = 0; x < width; x++) {
    const around = [grid[y - 1]?.[x], grid[y + 1]?.[x], grid[y][x - 1], grid[y][x + 1]];
    out += grid[y][x] === "#" ? "#" : around.filter((c) => c === "0").length;
  }
  print(out);
}

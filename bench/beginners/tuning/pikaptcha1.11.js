const lines = require("fs").readFileSync(0, "utf8").split("\n");
const [w, h] = lines[0].split(" ").map(Number);
const rows = lines.slice(1, h + 1);

function isOpen(x, y) {
  return rows[y] !== undefined && rows[y][x] !== "#";
}

for (let y = 0; y < h; y++) {
  let text = "";
  for (let x = 0; x < w; x++) {
    if (!isOpen(x, y)) {
      text += "#";
    } else {
      text += [isOpen(x - 1, y), isOpen(x + 1, y), isOpen(x, y - 1), isOpen(x, y + 1)].filter((b) => b).length;
    }
  }
  console.log(text);
}

// verdict: wrong-answer
// mistake: ignores-flag
// Prints the letters whatever the flag says.
/* global require, console */
const lines = require("fs").readFileSync(0, "utf8").split("\n");
const [rows, cols] = lines[1].split(" ").map(Number);
const map = lines.slice(2, 2 + rows);
const moves = { G: [0, -1], D: [0, 1], H: [-1, 0], B: [1, 0] };

const visited = new Set([0]);
const queue = [{ r: 0, c: 0, path: "" }];
for (const { r, c, path } of queue) {
  if (r === rows - 1 && c === cols - 1) {
    console.log(path.length);
    console.log(path);
    break;
  }
  for (const [letter, [dr, dc]] of Object.entries(moves)) {
    let y = r;
    let x = c;
    while (map[y + dr]?.[x + dc] === ".") {
      y += dr;
      x += dc;
    }
    if (!visited.has(y * cols + x)) {
      visited.add(y * cols + x);
      queue.push({ r: y, c: x, path: path + letter });
    }
  }
}

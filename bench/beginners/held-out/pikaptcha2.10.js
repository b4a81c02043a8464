const data = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [width, height] = data[0].split(" ").map(Number);
const hand = data[height + 1];
const dirs = [[0, -1], [1, 0], [0, 1], [-1, 0]];
let me;
const board = [];
for (let y = 0; y < height; y++) {
  board.push([]);
  for (let x = 0; x < width; x++) {
    const c = data[y + 1][x];
    if ("^>v<".includes(c)) me = { x: x, y: y, d: "^>v<".indexOf(c) };
    board[y].push(c === "#" ? "#" : 0);
  }
}
const start = { x: me.x, y: me.y };

function move() {
  for (const t of hand === "L" ? [3, 0, 1, 2] : [1, 0, 3, 2]) {
    const d = (me.d + t) % 4;
    const x = me.x + dirs[d][0];
    const y = me.y + dirs[d][1];
    if (x >= 0 && y >= 0 && x < width && y < height && board[y][x] !== "#") {
      me.x = x;
      me.y = y;
      board[y][x]++;
      return;
    }
  }
}

do {
  move();
} while (me.x !== start.x || me.y !== start.y);

console.log(board.map((r) => r.join("")).join("\n"));

// verdict: wrong-answer
// mistake: start-counted-twice
// Counts the start once before the walk and again on coming back.
const [width, height] = readline().split(" ").map(Number);
const arrows = ["^", ">", "v", "<"];
const delta = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const pika = {};
const grid = [];
for (let y = 0; y < height; y++) {
  const row = readline().split("");
  for (let x = 0; x < width; x++) {
    if (arrows.includes(row[x])) {
      Object.assign(pika, { x, y, dir: arrows.indexOf(row[x]) });
      row[x] = 1;
    } else if (row[x] === "0") {
      row[x] = 0;
    }
  }
  grid.push(row);
}
const order = readline() === "L" ? [3, 0, 1, 2] : [1, 0, 3, 2];
const home = { ...pika };

const isOpen = (d) => typeof (grid[pika.y + delta[d][1]] || [])[pika.x + delta[d][0]] === "number";

do {
  const dir = order.map((t) => (pika.dir + t) % 4).find(isOpen);
  if (dir === undefined) break;
  pika.dir = dir;
  pika.x += delta[dir][0];
  pika.y += delta[dir][1];
  grid[pika.y][pika.x]++;
} while (pika.x !== home.x || pika.y !== home.y);

grid.forEach((row) => print(row.join("")));

const text = require("fs").readFileSync(0, "utf8").split("\n");
const [n, s] = text[0].split(" ").map(Number);
const town = text.slice(1, n + 1);

function find(letter) {
  const found = [];
  town.forEach((row, y) => {
    for (let x = 0; x < n; x++) if (row[x] === letter) found.push([y, x]);
  });
  return found;
}

function distances(from, canEnter) {
  const dist = town.map(() => new Array(n).fill(Infinity));
  const list = from.slice();
  for (const [y, x] of from) dist[y][x] = 0;
  for (const [y, x] of list) {
    for (const [b, a] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
      if (b < 0 || a < 0 || b >= n || a >= n || dist[b][a] !== Infinity) continue;
      if (!canEnter(b, a, dist[y][x] + 1)) continue;
      dist[b][a] = dist[y][x] + 1;
      list.push([b, a]);
    }
  }
  return dist;
}

const [star] = find("M");
const [home] = find("D");
const paparazzi = distances(find("H"), (y, x) => "GM".includes(town[y][x]));

const walk = distances([star], (y, x) => "GD".includes(town[y][x]));
const needed = Math.ceil(walk[home[0]][home[1]] / s);
const answer = paparazzi[star[0]][star[1]] - needed;
console.log(answer < 0 ? -1 : answer);

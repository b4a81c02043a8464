const lignes = require("fs").readFileSync(0, "utf8").split("\n");
const W = Number(lignes[0].split(" ")[0]);
const H = Number(lignes[0].split(" ")[1]);
const grille = lignes.slice(1, H + 1).map((l) => l.split(""));
const main = lignes[H + 1].trim();

function suivante(x, y, dir) {
  if (dir == 1) return [(x + 1) % W, y];
  if (dir == 3) return [(x - 1) % W, y];
  let ny = dir == 0 ? y - 1 : y + 1;
  if (ny < 0) return [(x + W / 2) % W, H - 1];
  if (ny == H) return [(x + W / 2) % W, 0];
  return [x, ny];
}

let x0, y0, dir;
for (let y = 0; y < H; y++) {
  for (let x = 0; x < W; x++) {
    let k = ["^", ">", "v", "<"].indexOf(grille[y][x]);
    if (k != -1) {
      x0 = x;
      y0 = y;
      dir = k;
      grille[y][x] = 0;
    }
  }
}
let x = x0;
let y = y0;
for (let n = 0; n <= 4 * W * H; n++) {
  for (let t of main == "R" ? [1, 0, 3, 2] : [3, 0, 1, 2]) {
    let [a, b] = suivante(x, y, (dir + t) % 4);
    if (grille[b][a] != "#") {
      x = a;
      y = b;
      dir = (dir + t) % 4;
      grille[y][x]++;
      break;
    }
  }
  if (x == x0 && y == y0) break;
}
for (let l of grille) console.log(l.join(""));

const words = require("fs").readFileSync(0, "utf8").split(/\s+/);
const part = +words[0];
const L = +words[1];
const C = +words[2];
const map = words.slice(3, 3 + L);
const moves = { G: [0, -1], D: [0, 1], H: [-1, 0], B: [1, 0] };

function slide(r, c, move) {
  while (map[r + move[0]] && map[r + move[0]][c + move[1]] === ".") {
    r += move[0];
    c += move[1];
  }
  return [r, c];
}

function key(r, c) {
  return r + c;
}

const seen = new Set([key(0, 0)]);
const queue = [[0, 0, ""]];
while (queue.length > 0) {
  const [r, c, path] = queue.shift();
  if (r === L - 1 && c === C - 1) {
    console.log(path.length);
    if (part === 1) console.log(path);
    break;
  }
  for (const name in moves) {
    const [r2, c2] = slide(r, c, moves[name]);
    if (!seen.has(key(r2, c2))) {
      seen.add(key(r2, c2));
      queue.push([r2, c2, path + name]);
    }
  }
}

// verdict: wrong-answer
// mistake: unmodelled
// Handles only the first connector of each line.
var inputs = readline().split(" ");
var W = parseInt(inputs[0]);
var H = parseInt(inputs[1]);
var lines = [];
for (var i = 0; i < H; i++) {
  lines.push(readline());
}

for (var start = 0; start < W; start += 3) {
  var x = start;
  for (var y = 1; y < H - 1; y++) {
    var bridge = lines[y].indexOf("--");
    if (bridge < 0) continue;
    if (bridge === x + 1) x += 3;
    else if (bridge === x - 2) x -= 3;
  }
  print(lines[0][start] + lines[H - 1][x]);
}

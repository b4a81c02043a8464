const input = require("fs").readFileSync(0, "utf8").split("\n");
const h = parseInt(input[0].split(" ")[1]);
const starts = input[1].split("  ");
const ends = input[h].split("  ");
let order = starts;

for (let i = 2; i < h; i++) {
  for (let j = 0; j < order.length - 1; j++) {
    if (input[i][j * 3 + 1] == "-") {
      let keep = order[j];
      order[j] = order[j + 1];
      order[j + 1] = keep;
    }
  }
}

starts.forEach(function (label) {
  console.log(label + ends[order.indexOf(label)]);
});

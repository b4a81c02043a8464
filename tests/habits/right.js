const [, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const isOpen = (y, x) => Number(grid[y]?.[x] === "0");
const around = (y, x) => isOpen(y - 1, x) + isOpen(y + 1, x) + isOpen(y, x - 1) + isOpen(y, x + 1);
grid.forEach((row, y) => console.log(row.replace(/0/g, (_, x) => around(y, x))));

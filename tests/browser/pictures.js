// A step is drawn twice: in Rust for SVG and GIF, and in JavaScript for the player. This compares the two, pixel by
// pixel and word by word. Its argument names a JSON file: [{page, pictures: {step: the file of its SVG}}].

/* global unpack, Frame, Painter */

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { inChromium } = require("./launch.js");

const SCRIPTS = path.join(__dirname, "../../src/engine/render/html");
/** Edges are smoothed differently. A line or a badge that one side lacks changes several times more. */
const MOST_DIFFERING_PIXELS = 25;

/** Runs in the page. Draws `step` both ways, where sheet/map.rs places the map. */
async function drawBothWays({ step, svg }) {
  const frame = new Frame(await unpack(document.querySelector(".player script").textContent));
  const { width, height } = frame.trace;
  const fitting = Math.min(660 / width, 640 / height, 56);
  const cell = fitting >= 3 ? Math.floor(fitting) : fitting;
  const camera = { x: Math.round((760 - cell * width) / 2), y: 72, cell };
  const area = [camera.x, camera.y, Math.floor(cell * width), Math.floor(cell * height)];
  const onPaper = (image) => {
    const context = new OffscreenCanvas(760, 760).getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, 760, 760);
    context.drawImage(image, 0, 0);
    return context.getImageData(...area).data;
  };
  // Fonts differ, so words are compared by their cell and their colour, and left out of the pixels.
  const words = { rust: [], script: [] };
  const note = (list, text, x, y, colour) => {
    const [column, row] = [(x - camera.x) / cell, (y - camera.y) / cell].map(Math.floor);
    if (column >= 0 && column < width && row >= 0 && row < height) list.push(`${text} ${row},${column} ${colour}`);
  };

  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml");
  for (const text of drawing.querySelectorAll("text")) {
    const [x, y, size] = ["x", "y", "font-size"].map((name) => Number(text.getAttribute(name)));
    note(words.rust, text.textContent, x, y - 0.35 * size, text.getAttribute("fill"));
    text.remove();
  }
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();

  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style.cssText = "flex: none; width: 760px; height: 760px";
  const context = canvas.getContext("2d");
  context.fillText = (text, x, y) => {
    note(words.script, text, x, y - 0.36 * Number(/([\d.]+)px/.exec(context.font)[1]), context.fillStyle);
  };
  frame.goTo(step);
  new Painter(canvas, frame).paint(camera, 0);
  canvas.remove();

  const [rust, script] = [onPaper(image), onPaper(canvas)];
  let differing = 0;
  for (let at = 0; at < rust.length; at += 4) {
    const gap = Math.max(...[0, 1, 2].map((channel) => Math.abs(rust[at + channel] - script[at + channel])));
    // In the flat of a tile, even a shade of a heat map must match.
    const isFlat = [-4, 4, -4 * area[2], 4 * area[2]].every((to) => rust[at + to] === rust[at] && script[at + to] === script[at]);
    if (gap > (isFlat ? 8 : 110)) differing++;
  }
  return { differing, rust: words.rust.sort(), script: words.script.sort() };
}

inChromium(async (open, index) => {
  let wordsCompared = 0;
  for (const { page: file, pictures } of JSON.parse(fs.readFileSync(index, "utf8"))) {
    const page = await open(file);
    for (const name of ["trace.js", "painter.js"]) await page.addScriptTag({ path: path.join(SCRIPTS, name) });
    for (const [step, picture] of Object.entries(pictures)) {
      const svg = fs.readFileSync(picture, "utf8");
      const { differing, rust, script } = await page.evaluate(drawBothWays, { step: Number(step), svg });
      assert.deepEqual(script, rust, `the words of ${picture}`);
      assert.ok(differing <= MOST_DIFFERING_PIXELS, `${differing} pixels differ in ${picture}`);
      wordsCompared += rust.length;
    }
    await page.close();
  }
  assert.ok(wordsCompared > 500, `${wordsCompared} words`);
});

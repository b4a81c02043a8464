// Whatever a program does, it gets a verdict, the page lives, and a limit of the browser is called one.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { openBarePage } from "./bare-page.js";

const { engine, page, server, close } = await openBarePage();
after(close);

const CPP = "#include <bits/stdc++.h>\nusing namespace std;\n";
const HELLO = {
  python: "print(42)",
  javascript: "console.log(42)",
  c: '#include <stdio.h>\nint main() { puts("42"); }',
};

const ABUSES = {
  python: [
    ["time-limit", "while True:\n    try:\n        while True: pass\n    except BaseException: pass"],
    ["time-limit", "import time\ntime.sleep(3600)"],
    // One call of the interpreter, which only ending the worker stops.
    ["time-limit", "import itertools\nsum(itertools.repeat(0))"],
    ["output-limit", "while True: print('x' * 10000)"],
    ["output-limit", "f = open('log', 'w')\nwhile True: f.write('x' * 100000)"],
    ["memory-limit", "hog = []\nwhile True: hog.append(bytearray(1 << 24))"],
  ],
  javascript: [
    ["time-limit", "for (;;) try { for (;;); } catch {}"],
    ["time-limit", "(function again() { Promise.resolve().then(again); })()"],
    ["time-limit", "setInterval(() => {}, 100)"],
    ["output-limit", "for (;;) try { console.log('x'.repeat(100000)); } catch {}"],
    ["memory-limit", "const hog = []; for (;;) try { hog.push(new Uint8Array(1 << 24)); } catch {}"],
  ],
  c: [
    ["time-limit", "int main() { for (volatile int i = 0;; i++); }"],
    ["output-limit", '#include <stdio.h>\nint main() { for (;;) printf("%10000d", 1); }'],
    ["memory-limit", "#include <stdlib.h>\nvoid *volatile p;\nint main() { for (;;) p = calloc(1, 1 << 24); }"],
  ],
};

for (const [language, abuses] of Object.entries(ABUSES)) {
  for (const [verdict, source] of abuses) {
    test(`${language}: ${verdict} for ${JSON.stringify(source)}`, async () => {
      const timeLimit = verdict === "time-limit" ? 0.2 : 60;
      assert.equal((await engine.run({ language, source }, "", { timeLimit })).verdict, verdict);
      assert.equal((await engine.run({ language, source: HELLO[language] }, "")).stdout, "42\n");
    });
  }
}

test("a run leaves nothing behind for the next", async () => {
  const python = `import builtins, math, os
print(hasattr(builtins, "mark"), math.pi > 3, os.listdir())
builtins.mark = math.pi = 0
open("left", "w").close()`;
  const javascript = "console.log(typeof mark, [].mark); mark = Array.prototype.mark = 1";
  for (let round = 0; round < 3; round++) {
    assert.equal((await engine.run({ language: "python", source: python }, "")).stdout, "False True []\n");
    assert.equal(
      (await engine.run({ language: "javascript", source: javascript }, "")).stdout,
      "undefined undefined\n",
    );
  }
});

test("a worker that runs programs reaches neither the network nor the page's storage", async () => {
  await engine.load("python");
  const workers = page.workers().filter((worker) => worker.url().startsWith("blob:"));
  assert.ok(workers.length > 0);
  for (const worker of workers) {
    const reached = await worker.evaluate(async (address) => {
      const settled = (target, event) =>
        new Promise((resolve, reject) => {
          target.addEventListener(event, resolve);
          target.addEventListener("error", reject);
        });
      const ways = {
        fetch: () => self.WorkerGlobalScope.prototype.fetch.call(self, address, { mode: "no-cors" }),
        request() {
          const request = new XMLHttpRequest();
          request.open("GET", address, false);
          request.send();
        },
        socket: () => settled(new WebSocket(address.replace("http", "ws")), "open"),
        script: () => self.WorkerGlobalScope.prototype.importScripts.call(self, address),
        database: () => settled(indexedDB.open("work"), "success"),
        cache: () => caches.keys(),
      };
      const open = [];
      for (const [way, attempt] of Object.entries(ways))
        await (async () => attempt())().then(
          () => open.push(way),
          () => {},
        );
      return { open, origin: self.origin };
    }, `${server.origin}/from-the-sandbox`);
    assert.deepEqual(reached, { open: [], origin: "null" });
  }
  assert.ok(!server.requests.includes("/from-the-sandbox"));
});

test("stopping a check ends it, and the next one runs", async () => {
  const stopped = await page.evaluate(() => {
    const controller = new AbortController();
    const onProgress = ({ step }) => step === "building" && setTimeout(() => controller.abort(), 100);
    const program = { language: "javascript", source: "for (;;);" };
    return window.engine.check("mecho", program, { signal: controller.signal, onProgress }).catch(({ name }) => name);
  });
  assert.equal(stopped, "AbortError");
  assert.equal((await engine.run({ language: "javascript", source: HELLO.javascript }, "")).stdout, "42\n");
});

const LIMITS = [
  ["module", "python", "import numpy"],
  ["module", "javascript", "require('worker_threads')"],
  ["module", "cpp", "#include <ext/pb_ds/assoc_container.hpp>\nint main() {}"],
  ["recursion", "javascript", "const down = (n) => n && 1 + down(n - 1); print(down(+readline()))"],
  [
    "recursion",
    "c",
    '#include <stdio.h>\nvoid down(int n) { if (n) down(n - 1), putchar(46); }\nint main() { int n; scanf("%d", &n); down(n); }',
  ],
  ["exceptions", "cpp", `${CPP}int main() { try { throw 1; } catch (int) {} }`],
];

for (const [id, language, source] of LIMITS) {
  test(`${language}: the browser's limit on ${id} is not blamed on the program`, async () => {
    const { verdict, explanation, places } = await engine.run({ language, source }, "1000000\n");
    assert.deepEqual([verdict, explanation?.id, places], ["browser-limit", id, []]);
  });
}

test("a recursion that never ends is the program's own fault", async () => {
  const source = "(function down() { down(); })()";
  const { verdict, failure } = await engine.check("pikaptcha1", { language: "javascript", source }, { locate: 0 });
  assert.deepEqual([verdict, failure.explanation.id], ["crash", "too-deep"]);
});

test("a time limit on the largest inputs may be the browser's alone", async () => {
  const source = `const [width, height] = readline().split(" ").map(Number);
const rows = Array.from({ length: height }, readline);
const open = (y, x) => +(rows[y]?.[x] === "0");
while (width * height > 9000);
rows.forEach((row, y) => print([...row].map((cell, x) =>
  cell === "#" ? cell : open(y - 1, x) + open(y + 1, x) + open(y, x - 1) + open(y, x + 1)).join("")));`;
  const { verdict, failure } = await engine.check(
    "pikaptcha1",
    { language: "javascript", source },
    { cases: 0, timeLimit: 1 },
  );
  assert.deepEqual([verdict, failure.explanation.id], ["browser-limit", "speed"]);
});

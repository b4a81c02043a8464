// Wrong programs to try dedale on. Each opens like a shared link, so it leaves the visitor's work alone.

import bruteForce from "./best_stretch_slow.py";
import bestStretch from "./best_stretch.py";
import mecho from "./mecho.py";

/** @import { Link } from "../state/links.js" */

/** @type {Map<string, Link>} */
export const EXAMPLES = new Map();

EXAMPLES.set("mecho", {
  id: "example-mecho",
  exercise: { kind: "puzzle", name: "mecho" },
  fields: { "program.language": "python", "program.python": mecho },
});

EXAMPLES.set("own", {
  id: "example-own",
  exercise: { kind: "own", name: "" },
  fields: {
    "program.language": "python",
    "program.python": bestStretch,
    "reference.language": "python",
    "reference.python": bruteForce,
    "sample.0": "8\n-1 3 -2 5 3 -5 2 2\n",
  },
});

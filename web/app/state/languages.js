// The programming languages that run in the browser.

/** @import { Language } from "../../engine/types.js" */

/** @type {Record<Language, { name: string, extensions: string[] }>} The usual extension comes first. */
export const LANGUAGES = {
  python: { name: "Python", extensions: ["py"] },
  javascript: { name: "JavaScript", extensions: ["js", "mjs", "cjs"] },
  c: { name: "C", extensions: ["c"] },
  cpp: { name: "C++", extensions: ["cpp", "cc", "cxx", "c++"] },
};

export const LANGUAGE_IDS = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/** @param {unknown} name */
export function languageNamed(name) {
  return LANGUAGE_IDS.find((id) => id === name);
}

/** @param {string} extension */
export function languageOfExtension(extension) {
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].extensions.includes(extension));
}

/** @type {Record<Language, string>} What the editor opens on when the exercise has no starter. */
export const SKELETONS = {
  python: "",
  javascript: 'const lines = require("fs").readFileSync(0, "utf8").split("\\n");\n\n',
  c: "#include <stdio.h>\n\nint main(void) {\n    \n    return 0;\n}\n",
  cpp: "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}\n",
};

// Lints all of the project's JavaScript, each part with the globals of the place where it runs.

import js from "@eslint/js";
import globals from "globals";

const PAGE_SCRIPTS = ["src/**/render/html/*.js", "src/engine/report/*.js"];
const PLAYGROUND = ["web/**/*.{js,jsx}"];

export default [
  { ignores: ["**/target/", "**/.venv/", "web/dist/"] },
  js.configs.recommended,
  { ignores: PAGE_SCRIPTS, languageOptions: { globals: globals.node } },
  { files: ["**/*.js"], ignores: PAGE_SCRIPTS, languageOptions: { sourceType: "commonjs" } },
  // These are joined into one script, and name what they share in `global` and `exported` comments.
  { files: PAGE_SCRIPTS, languageOptions: { sourceType: "script", globals: globals.browser } },
  // The playground's modules run in the page, in workers, or under Node.js to build and test it.
  {
    files: PLAYGROUND,
    languageOptions: {
      sourceType: "module",
      globals: { ...globals.browser, ...globals.worker },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
  // ESLint does not see that JSX uses a component; tsc reports those that are unused.
  { files: ["web/**/*.jsx"], rules: { "no-unused-vars": "off" } },
  // Browser tests run under Node.js, and hand functions to the page.
  { files: ["tests/browser/**"], languageOptions: { globals: globals.browser } },
  // Learners' programs, which may use CodinGame's functions or define their own.
  {
    files: ["tests/corpus/**/*.js", "tests/programs/**/*.js"],
    languageOptions: { globals: { readline: "readonly", print: "readonly", printErr: "readonly" } },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }], "no-unused-vars": "off" },
  },
];

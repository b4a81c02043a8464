// The playground's page. `state/` holds what it knows and does, and the other folders show it.

import { effect } from "@preact/signals";
import { render } from "preact";

import { App } from "./shell/App.jsx";
import { followRoute } from "./state/screen.js";
import { theme } from "./state/theme.js";
import { lang } from "./state/words.js";
import "./styles/main.css";

effect(() => {
  document.documentElement.lang = lang.value;
  document.documentElement.dataset.theme = theme.value;
});
followRoute();
render(<App />, document.body);

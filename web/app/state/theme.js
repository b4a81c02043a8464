// Light or dark: the system's, until the learner chooses.

import { computed } from "@preact/signals";

import { matching } from "./media.js";
import { read, write } from "./storage.js";

const prefersDark = matching("(prefers-color-scheme: dark)");

export const theme = computed(() => read("theme") ?? (prefersDark.value ? "dark" : "light"));

export function switchTheme() {
  write("theme", theme.value === "dark" ? "light" : "dark");
}

// Media queries as signals.

import { signal } from "@preact/signals";

/** @param {string} query */
export function matching(query) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

/** Whether the editor is a tab rather than a column. The style sheets switch at the same width. */
export const isNarrow = matching("(max-width: 56rem)");

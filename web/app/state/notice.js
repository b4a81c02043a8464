// The one short message that floats over the page.

import { signal } from "@preact/signals";

/** @import { EngineError } from "../../engine/client.js" */

const SHOWN_MS = 6000;

export const notice = signal(/** @type {string | EngineError | null} */ (null));

/**
 * News goes away by itself. An error stays until it is dismissed.
 * @param {string | EngineError} message
 */
export function announce(message) {
  notice.value = message;
  if (typeof message !== "string") return;
  setTimeout(() => {
    if (notice.value === message) notice.value = null;
  }, SHOWN_MS);
}

// A listener on the window, for as long as a component lives.

import { useLayoutEffect } from "preact/hooks";

/**
 * It hears events before their target does, the editor included.
 * @template {keyof WindowEventMap} K
 * @param {K} type
 * @param {(event: WindowEventMap[K]) => void} listener
 */
export function useListener(type, listener) {
  useLayoutEffect(() => {
    addEventListener(type, listener, true);
    return () => removeEventListener(type, listener, true);
  });
}

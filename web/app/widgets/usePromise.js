// A component's view of something asynchronous.

import { useEffect, useState } from "preact/hooks";

import { asEngineError } from "../state/engine.js";

/** @import { EngineError } from "../../engine/client.js" */

/**
 * What `ask` came to. It is asked again when one of `inputs` changes, and the last outcome stands meanwhile.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {unknown[]} inputs
 */
export function usePromise(ask, inputs) {
  const [outcome, setOutcome] = useState(/** @type {{ value?: T, error?: EngineError }} */ ({}));
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setOutcome({ value }),
      (error) => isWanted && setOutcome({ error: asEngineError(error) }),
    );
    return () => void (isWanted = false);
  }, inputs);
  return outcome;
}

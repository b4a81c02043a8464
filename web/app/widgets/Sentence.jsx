// The engine's words. They stay text, whoever wrote them.

import { Info, TriangleAlert } from "lucide-preact";

import { capitalised, local } from "../state/words.js";

/** @import { EngineError } from "../../engine/client.js" */
/** @import { Words } from "../../engine/types.js" */

/**
 * Starts with a capital, and shows as code what stands between backticks.
 * @param {{ words: Words }} props
 */
export function Sentence({ words }) {
  const text = capitalised(local(words));
  return <>{text.split("`").map((piece, index) => (index % 2 ? <code>{piece}</code> : piece))}</>;
}

/** @param {{ error: EngineError }} props */
export function ErrorMessage({ error }) {
  return (
    <div class={`message ${error.kind === "input" ? "warning" : ""}`} role="alert">
      {error.kind === "input" ? <TriangleAlert /> : <Info />}
      <div>
        <strong>
          <Sentence words={error.words} />
        </strong>
        {error.help && (
          <p>
            <Sentence words={error.help} />
          </p>
        )}
      </div>
    </div>
  );
}

// The engine's words. They stay text, whoever wrote them.

import { Info, TriangleAlert } from "lucide-preact";

import { local } from "../state/words.js";

/** @import { EngineError } from "../../engine/client.js" */
/** @import { Words } from "../../engine/types.js" */

/**
 * Starts with a capital, and shows as code what stands between backticks.
 * @param {{ words: Words }} props
 */
export function Sentence({ words }) {
  // The project's name and file names keep their case.
  const text = local(words).replace(/^(?!dedale|\S+\.\w)\p{Ll}/u, (letter) => letter.toUpperCase());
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

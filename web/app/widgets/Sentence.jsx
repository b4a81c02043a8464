// The engine's words. They stay text, whoever wrote them.

import { Info, TriangleAlert } from "lucide-preact";

import { capitalised, local, t } from "../state/words.js";

/** @import { EngineError } from "../../engine/client.js" */
/** @import { Words } from "../../engine/types.js" */

/**
 * Starts with a capital, and shows as code what stands between backticks.
 * @param {{ words: Words }} props
 */
export function Sentence({ words }) {
  const text = capitalised(local(words));
  return <>{text.split("`").map((piece, index) => (index % 2 ? <code>{piece}</code> : t(piece, piece)))}</>;
}

/** @param {{ error: EngineError }} props */
export function ErrorMessage({ error }) {
  const text = local(error.words);
  // After its first line, a message quotes a compiler, a program or a file.
  const [first, ...quoted] = (error.line ? t(`line ${error.line}: ${text}`, `ligne ${error.line} : ${text}`) : text)
    .trimEnd()
    .split(/\n+/);
  return (
    <div class={`message ${error.kind === "input" ? "warning" : ""}`} role="alert">
      {error.kind === "input" ? <TriangleAlert /> : <Info />}
      <div>
        <strong>
          <Sentence words={{ en: first, fr: first }} />
        </strong>
        {quoted.length > 0 && <pre tabIndex={0}>{quoted.join("\n")}</pre>}
        {error.help && (
          <p>
            <Sentence words={error.help} />
          </p>
        )}
      </div>
    </div>
  );
}

/** @param {{ all: Words[], isAside?: boolean }} props */
export function Paragraphs({ all, isAside }) {
  return all.map((words) => (
    <p class={isAside ? "aside" : undefined}>
      <Sentence words={words} />
    </p>
  ));
}

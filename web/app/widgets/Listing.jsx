// An input or an output, cut short if it is long.

import { counted, t } from "../state/words.js";

/** @import { ComponentChildren } from "preact" */

const MOST_LINES = 200;
const MOST_COLUMNS = 400;

/**
 * Control characters become their Unicode pictures, so that nothing printed is invisible.
 * @param {string} text
 */
export function visible(text) {
  return text.replace(/(?![\t\n])\p{Cc}/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : "\ufffd";
  });
}

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.text
 * @param {ComponentChildren} [props.action]
 * @param {boolean} [props.keepsEnd] Cuts the beginning instead, for a crash's last words.
 * @param {boolean} [props.live] Has changes read aloud.
 * @param {ComponentChildren} [props.children] A caption.
 */
export function Listing({ title, text, action, keepsEnd, live, children }) {
  const lines = text.replace(/\n$/, "").split("\n");
  const shown = (keepsEnd ? lines.slice(-MOST_LINES) : lines.slice(0, MOST_LINES)).map((line) =>
    line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}…` : line,
  );
  return (
    <section class="listing" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {action}
      </header>
      <pre tabIndex={0} aria-live={live ? "polite" : undefined}>
        {text ? visible(shown.join("\n")) : <i>{t("nothing", "rien")}</i>}
      </pre>
      {lines.length > MOST_LINES && (
        <footer>
          {MOST_LINES} {t("of", "sur")} {counted(lines.length, "line", "ligne")}
        </footer>
      )}
      {children && <footer>{children}</footer>}
    </section>
  );
}

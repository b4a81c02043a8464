// Hints, one at a time. Not even a title shows before it is asked for.

import { Lightbulb } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../state/words.js";
import { Button } from "../widgets/Button.jsx";

/** @import { Work } from "../state/work.js" */

/** @param {{ hints: { title: string, html: string }[], work: Work }} props */
export function Hints({ hints, work }) {
  const taken = Number(work.get("hints") ?? 0);
  const takenAtFirst = useRef(taken).current;
  const latest = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (taken === takenAtFirst) return;
    latest.current?.focus({ preventScroll: true });
    latest.current?.scrollIntoView({ block: "nearest" });
  }, [taken]);

  /** @param {number} number */
  const rank = (number) => t(`Hint ${number} of ${hints.length}`, `Indice ${number} sur ${hints.length}`);
  return (
    <div class="panel">
      {hints.slice(0, taken).map(({ title, html }, index) => (
        <article key={index} class="hint" tabIndex={-1} ref={index === taken - 1 ? latest : undefined}>
          <hgroup>
            <p class="eyebrow">{rank(index + 1)}</p>
            {title && <h2>{title}</h2>}
          </hgroup>
          <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />
        </article>
      ))}
      {taken < hints.length && (
        <div class="invitation">
          <Lightbulb class="emblem" />
          <h2>{rank(taken + 1)}</h2>
          <p>
            {t(
              "Each hint gives a little more away. Take one, then go back to your program.",
              "Chaque indice en dit un peu plus. Prenez-en un, puis revenez à votre programme.",
            )}
          </p>
          <Button onClick={() => work.set("hints", String(taken + 1))}>{t("Show this hint", "Voir cet indice")}</Button>
        </div>
      )}
    </div>
  );
}

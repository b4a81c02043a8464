// What the report of a check and that of a single run have in common.

import { CircleCheck, CircleX, Crosshair, Info } from "lucide-preact";

import { t } from "../state/words.js";
import { Listing } from "../widgets/Listing.jsx";
import { Paragraphs, Sentence } from "../widgets/Sentence.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import * as engine from "../../engine/types.js" */
/** @import { Session } from "../state/session.js" */

/**
 * A limit of the browser is no fault of the program, and must not look like one.
 * @param {engine.Verdict} verdict
 */
function toneOf(verdict) {
  if (verdict === "browser-limit") return "neutral";
  return verdict === "accepted" ? "good" : "bad";
}

const ICONS = { good: CircleCheck, bad: CircleX, neutral: Info };

/** @param {{ verdict: engine.Verdict, title: ComponentChildren, children: ComponentChildren }} props */
export function Verdict({ verdict, title, children }) {
  const tone = toneOf(verdict);
  const Icon = ICONS[tone];
  return (
    <header class={`verdict ${tone}`} data-verdict={verdict}>
      <Icon />
      <div>
        <div role="alert">
          <h2>{title}</h2>
        </div>
        <p>{children}</p>
      </div>
    </header>
  );
}

/**
 * `title` stands in for a missing explanation.
 * @param {{ explanation: engine.Explanation | null, verdict: engine.Verdict, title?: string, children?: ComponentChildren }} props
 */
export function Explanation({ explanation, verdict, title, children }) {
  return (
    <section class={`explanation ${explanation?.id ? toneOf(verdict) : "neutral"}`} data-mistake={explanation?.id}>
      <h3>{explanation ? <Sentence words={explanation.title} /> : title}</h3>
      {explanation && <Paragraphs all={[explanation.hint]} />}
      {children}
    </section>
  );
}

/**
 * The others stay folded: they are mostly other ways to mend the same mistake, and would look like more of them.
 * @param {{ places: engine.Place[], session: Session }} props
 */
export function Places({ places: [surest, ...others], session }) {
  return (
    <>
      {surest && <Place place={surest} session={session} />}
      {others.length > 0 && (
        <details class="folded">
          <summary>{t("Other lines to look at", "Autres lignes à regarder")}</summary>
          {others.map((place) => (
            <Place place={place} session={session} />
          ))}
        </details>
      )}
    </>
  );
}

/** @param {{ place: engine.Place, session: Session }} props */
function Place({ place: { line, message, values, question }, session }) {
  return (
    <button type="button" class="place" onClick={() => session.showLine(line)}>
      <strong>
        <Crosshair />
        {t("Line", "Ligne")} {line}
      </strong>
      <span>
        <span>
          <Sentence words={message} />
        </span>
        {values.length > 0 && (
          <span class="values">
            {values.map(([expression, value]) => (
              <code>
                {expression} = {value}
              </code>
            ))}
          </span>
        )}
        {question && (
          <span class="aside">
            <Sentence words={question} />
          </span>
        )}
      </span>
    </button>
  );
}

/** @param {{ verdict: engine.Verdict, ending: engine.Words | null, stderr: string }} props */
export function Stderr({ verdict, ending, stderr }) {
  const title =
    verdict === "compile-error"
      ? t("The compiler says", "Message du compilateur")
      : t("Standard error", "Sortie d'erreur");
  return (
    <>
      {ending && (
        <p class="ending">
          <Sentence words={ending} />
        </p>
      )}
      {stderr.trim() && <Listing title={title} text={stderr} keepsEnd={verdict === "crash"} />}
    </>
  );
}

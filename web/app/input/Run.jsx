// One run of the learner's program on their own input.

import { Play, Square } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";

import { compare } from "../report/compare.js";
import { Comparison, WINDOW } from "../report/Comparison.jsx";
import { Explanation, Places, Stderr } from "../report/parts.jsx";
import { seconds, t } from "../state/words.js";
import { Button } from "../widgets/Button.jsx";
import { Listing } from "../widgets/Listing.jsx";
import { ErrorMessage, Sentence } from "../widgets/Sentence.jsx";

/** @import { Ran, Session } from "../state/session.js" */

/** @param {{ session: Session }} props */
export function Run({ session }) {
  const { running, input } = session;
  const { isRunning } = running;
  const [ran, error, progress] = [running.result.value, running.error.value, running.progress.value];
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  // An output must not stay beside an input that it is not for.
  useEffect(() => running.reset(), [input.text]);
  useEffect(() => {
    if (ran ?? error) section.current?.scrollIntoView({ block: "nearest" });
  }, [ran, error]);
  return (
    <section class="run" ref={section} aria-label={t("Run", "Exécution")} aria-busy={isRunning}>
      <div class="row">
        <Button
          icon={isRunning ? Square : Play}
          disabled={input.error.value !== null}
          onClick={() => (isRunning ? running.stop() : session.run())}
        >
          {isRunning ? t("Stop the run", "Arrêter l'exécution") : t("Run my program on it", "Lancer mon programme")}
        </Button>
        <div role="status">
          {isRunning && <p class="busy">{progress && <Sentence words={progress.words} />}</p>}
          {ran && <Outcome ran={ran} />}
        </div>
      </div>
      {error && <ErrorMessage error={error} />}
      {ran && <Outputs ran={ran} session={session} />}
    </section>
  );
}

/**
 * Outputs are only compared as text. Some puzzles have several right answers, so a difference is not called wrong.
 * @param {{ ran: Ran }} props
 */
function Outcome({ ran: { execution, expected } }) {
  if (execution.verdict !== "accepted") return null;
  const time = seconds(execution.seconds);
  if (expected === null) return <span class="badge">{t(`Ended in ${time}`, `Terminé en ${time}`)}</span>;
  return compare(expected, execution.stdout, WINDOW).isSame ? (
    <span class="badge solved">{t("Same output", "Même sortie")}</span>
  ) : (
    <span class="badge differs">{t("The outputs differ", "Les sorties diffèrent")}</span>
  );
}

/** @param {{ ran: Ran, session: Session }} props */
function Outputs({ ran: { execution, expected }, session }) {
  const { verdict, stdout, explanation, places } = execution;
  const hasRun = verdict !== "compile-error";
  return (
    <>
      {explanation && <Explanation explanation={explanation} verdict={verdict} />}
      <Places places={places} session={session} />
      {hasRun && expected === null && <Listing title={t("Printed", "Affiché")} text={stdout} />}
      {hasRun && expected !== null && <Comparison expected={expected} got={stdout} />}
      <Stderr verdict={verdict} ending={execution.ending} stderr={execution.stderr} />
    </>
  );
}

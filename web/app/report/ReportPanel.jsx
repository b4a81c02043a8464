// A check: before, during and after.

import { ArrowRight, ClipboardCheck, Info } from "lucide-preact";

import { engine } from "../state/engine.js";
import { isNarrow } from "../state/media.js";
import { counted, lang, local, seconds, t } from "../state/words.js";
import { Button } from "../widgets/Button.jsx";
import { Listing } from "../widgets/Listing.jsx";
import { Player } from "../widgets/Player.jsx";
import { ErrorMessage, Paragraphs, Sentence } from "../widgets/Sentence.jsx";
import { usePromise } from "../widgets/usePromise.js";
import { CheckButton } from "../workspace/CheckButton.jsx";
import { Comparison } from "./Comparison.jsx";
import { Explanation, Places, Stderr, Verdict } from "./parts.jsx";
import { Progress } from "./Progress.jsx";
import { Repair } from "./Repair.jsx";

/** @import { Failure, Puzzle } from "../../engine/types.js" */
/** @import { Checked, Session } from "../state/session.js" */

/** @param {{ session: Session }} props */
export function ReportPanel({ session }) {
  const { state, progress, result, error, isRunning } = session.checking;
  const checked = result.value;
  return (
    <div class="panel" aria-busy={isRunning}>
      {state.value === "idle" && (
        <div class="invitation">
          <ClipboardCheck class="emblem" />
          <h2>{t("Nothing checked yet", "Rien n'est encore vérifié")}</h2>
          <p>
            {t(
              "The Check button runs your program on many inputs. If it fails on one, the simplest that dedale finds appears here.",
              "Le bouton Vérifier lance votre programme sur de nombreuses entrées. Si certaines le font échouer, dedale affiche ici la plus simple qu'il trouve.",
            )}
          </p>
        </div>
      )}
      {isRunning && !checked && <Progress progress={progress.value} />}
      {state.value === "stopped" && !checked && (
        <div class="message" role="status">
          <Info />
          {t("Stopped before any verdict.", "Arrêté avant tout verdict.")}
        </div>
      )}
      {error.value && <ErrorMessage error={error.value} />}
      {checked && <Report session={session} checked={checked} />}
      {isNarrow.value && <CheckButton session={session} />}
    </div>
  );
}

/** @param {{ session: Session, checked: Checked }} props */
function Report({ session, checked: { program, report } }) {
  const { failure } = report;
  const isStale = program.source !== session.draft.source;
  return (
    <>
      <Verdict verdict={report.verdict} title={<Sentence words={report.headline} />}>
        {report.cases > 0 && `${counted(report.cases, "input", "entrée")} · `}
        {seconds(report.seconds)}
        {isStale && <span class="badge">{t("Before your last change", "Avant votre dernière modification")}</span>}
      </Verdict>
      <Paragraphs all={report.summary} />
      <Cause session={session} report={report} isStale={isStale} />
      {failure && (
        <>
          {failure.input && <Counterexample session={session} failure={failure} />}
          <Stderr verdict={report.verdict} ending={failure.ending} stderr={failure.stderr} />
          {failure.input && session.puzzle && <Story puzzle={session.puzzle} input={failure.input} />}
        </>
      )}
      <Paragraphs all={report.warnings} isAside />
    </>
  );
}

/**
 * The mistake and its lines, as far as they are known yet.
 * @param {{ session: Session, report: Checked["report"], isStale: boolean }} props
 */
function Cause({ session, report: { verdict, failure, places }, isStale }) {
  const { isRunning, progress } = session.checking;
  const isLocating = failure && isRunning && progress.value?.step === "locating";
  if (!failure?.explanation && !places.length && !isLocating) return null;
  const title = failure
    ? t("Where to look", "Où regarder")
    : t("Right by luck: this may fail on a judge", "Juste par chance : cela peut échouer chez un juge");
  return (
    <Explanation explanation={failure?.explanation ?? null} title={title} verdict={verdict}>
      <Places places={places} session={session} />
      {isLocating && progress.value && (
        <p class="busy">
          <Sentence words={progress.value.words} />
        </p>
      )}
      {failure?.repair && !isStale && <Repair draft={session.draft} repair={failure.repair} />}
    </Explanation>
  );
}

/** @param {{ session: Session, failure: Failure }} props */
function Counterexample({ session, failure }) {
  return (
    <>
      <div class="side-by-side">
        <Listing
          title={t("Input", "Entrée")}
          text={failure.input}
          action={
            <Button icon={ArrowRight} onClick={() => session.tryInput(failure.input)}>
              {t("Try it", "Essayer")}
            </Button>
          }
        />
        <Comparison expected={failure.expected} got={failure.got} />
      </div>
      {failure.reason && (
        <Listing title={t("The checker says", "Message du vérificateur")} text={local(failure.reason)} />
      )}
      <Paragraphs all={failure.remarks} isAside />
      {!session.puzzle && !session.problem.editedFormat.trim() && failure.remarks.length > 0 && (
        <p class="aside">
          {t(
            "If the statement forbids this input, correct the format in the Problem tab.",
            "Si l'énoncé interdit cette entrée, corrigez le format dans l'onglet Problème.",
          )}
        </p>
      )}
    </>
  );
}

/** @param {{ puzzle: Puzzle, input: string }} props */
function Story({ puzzle, input }) {
  const { value } = usePromise(() => engine.solve(puzzle.id, input, { player: lang.value }), [input, lang.value]);
  if (!value?.player) return null;
  return (
    <>
      <h2>
        {puzzle.solves
          ? t("What really happens on this map", "Ce qui se passe vraiment sur cette carte")
          : t("The map", "La carte")}
      </h2>
      <Player html={value.player} />
    </>
  );
}

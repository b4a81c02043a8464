// How far a check has got.

import { counted, t } from "../state/words.js";
import { Sentence } from "../widgets/Sentence.jsx";

/** @import * as engine from "../../engine/types.js" */

/** @param {{ progress: engine.Progress | null }} props */
export function Progress({ progress }) {
  const steps = Object.entries({
    loading: t("Load the language", "Charger le langage"),
    building: t("Prepare the program", "Préparer le programme"),
    searching: t("Look for an input that fails", "Chercher une entrée qui échoue"),
    shrinking: t("Shrink it", "La réduire"),
    locating: t("Look for the line", "Chercher la ligne"),
  });
  const current = steps.findIndex(([step]) => step === (progress?.step ?? "loading"));
  return (
    <ol class="progress" aria-label={t("Progress", "Progression")}>
      {steps.map(([step, label], index) => (
        <li
          key={step}
          class={index < current ? "done" : undefined}
          aria-current={index === current ? "step" : undefined}
        >
          <strong>{label}</strong>
          {index === current && progress && (
            <p>
              <Sentence words={progress.words} />
              {step === "searching" && ` · ${counted(progress.cases, "input", "entrée")}`}
              {progress.loaded !== undefined && <progress value={progress.loaded} />}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}

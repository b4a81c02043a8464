// Describing one's own problem: samples, and the format guessed from them.

import { useSignalEffect } from "@preact/signals";
import { ArrowRight, Plus, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";

import { SAMPLE_FIELDS } from "../state/problem.js";
import { hashOf } from "../state/route.js";
import { t } from "../state/words.js";
import { Button } from "../widgets/Button.jsx";
import { ErrorMessage } from "../widgets/Sentence.jsx";
import { TextBox } from "../widgets/TextBox.jsx";

/** @import { OwnProblem } from "../state/problem.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Work } from "../state/work.js" */

/** @param {{ session: Session }} props */
export function ProblemPanel({ session }) {
  const { problem, work } = session;
  return (
    <div class="panel">
      <hgroup>
        <h1>{session.title}</h1>
        <p class="lead">
          {t(
            "For any exercise, from any site. dedale invents inputs like your sample, until your program and a reference program disagree.",
            "Pour n'importe quel exercice. dedale invente des entrées semblables à votre exemple, jusqu'à ce que votre programme et un programme de référence répondent différemment.",
          )}{" "}
          {!session.link && (
            <a href={hashOf({ kind: "example", name: "own" })}>{t("See an example", "Voir un exemple")}</a>
          )}
        </p>
      </hgroup>
      <ol class="steps">
        <Samples work={work} />
        <Format problem={problem} />
        <li>
          <h2>{t("Give a reference program", "Donnez un programme de référence")}</h2>
          <p>
            {t(
              "A program that you trust, however slow: one that tries every possibility will do.",
              "Un programme dont vous êtes sûr, même lent : il peut essayer toutes les possibilités.",
            )}
          </p>
          <Button icon={ArrowRight} onClick={() => (session.tab.value = "reference")}>
            {problem.hasReference ? t("See the reference", "Voir la référence") : t("Write it", "L'écrire")}
          </Button>
        </li>
      </ol>
    </div>
  );
}

/** @param {{ work: Work }} props */
function Samples({ work }) {
  const [asked, setAsked] = useState(1);
  const count = Math.max(asked, SAMPLE_FIELDS.findLastIndex((field) => work.get(field)) + 1);
  return (
    <li data-role="sample">
      <h2>{t("Paste a sample input", "Collez un exemple d'entrée")}</h2>
      <div class="side-by-side">
        {SAMPLE_FIELDS.slice(0, count).map((field, index) => (
          <TextBox
            key={field}
            label={`${t("Sample", "Exemple")} ${index + 1}`}
            text={work.get(field) ?? ""}
            placeholder={t("The input from the statement", "L'entrée donnée dans l'énoncé")}
            onChange={(text) => work.set(field, text)}
          />
        ))}
      </div>
      {count < SAMPLE_FIELDS.length && (
        <Button icon={Plus} onClick={() => setAsked(count + 1)}>
          {t("Add a sample", "Ajouter un exemple")}
        </Button>
      )}
    </li>
  );
}

/** @param {{ problem: OwnProblem }} props */
function Format({ problem }) {
  useSignalEffect(() => void problem.guess());
  const { format, error } = problem.guessed.value;
  // Emptying the box must not bring the guess back under the learner's fingers.
  const onChange = (/** @type {string} */ text) => (problem.editedFormat = text || "\n");
  return (
    <li>
      <h2>
        {t("Check its format", "Vérifiez son format")}{" "}
        {(problem.editedFormat || format) && (
          <span class="badge">{problem.editedFormat ? t("Edited", "Modifié") : t("Guessed", "Deviné")}</span>
        )}
      </h2>
      <p>
        {t(
          "A guess may allow inputs that the statement forbids: correct the bounds here.",
          "Un format deviné peut permettre des entrées que l'énoncé interdit : corrigez les bornes ici.",
        )}
      </p>
      <TextBox
        label="Format"
        text={problem.editedFormat || format}
        placeholder={"n\na[n]\n\n1 <= n <= 10^5"}
        onChange={onChange}
      />
      {error && !problem.editedFormat && <ErrorMessage error={error} />}
      {problem.editedFormat && (
        <Button icon={RotateCcw} onClick={() => (problem.editedFormat = "")}>
          {t("Guess again", "Deviner de nouveau")}
        </Button>
      )}
    </li>
  );
}

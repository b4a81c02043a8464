// Says that the work on screen came from a link, and leads back to the learner's own.

import { Link } from "lucide-preact";

import { announce } from "../state/notice.js";
import { go, hashOf, route } from "../state/route.js";
import { t } from "../state/words.js";
import { Button } from "../widgets/Button.jsx";

/** @import { Session } from "../state/session.js" */

/** @param {{ session: Session }} props */
export function LinkStrip({ session }) {
  const adopt = () => {
    session.adopt();
    go(session.exercise);
    announce(
      t(
        "Copied. What you had written is under Earlier versions.",
        "Copié. Ce que vous aviez écrit est dans Versions précédentes.",
      ),
    );
  };
  return (
    <aside class="strip">
      <Link />
      <p>
        {route.value.kind === "example"
          ? t("This program has a mistake: press Check.", "Ce programme est faux : appuyez sur Vérifier.")
          : t("From a link. Your own work is untouched.", "Reçu par un lien. Votre travail est intact.")}
      </p>
      {session.puzzle && (
        <Button
          title={t("Copy this program into my own work", "Copier ce programme dans mon propre travail")}
          onClick={adopt}
        >
          {t("Keep it", "Le garder")}
        </Button>
      )}
      <a class="button" href={hashOf(session.exercise)}>
        {t("My work", "Mon travail")}
      </a>
    </aside>
  );
}

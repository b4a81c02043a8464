// The change that the engine found, folded away: finding it oneself is the exercise.

import { diffLines } from "diff";
import { WandSparkles } from "lucide-preact";

import { t } from "../state/words.js";
import { Button } from "../widgets/Button.jsx";

/** @import { Draft } from "../state/work.js" */

/** @param {{ draft: Draft, repair: { source: string } }} props */
export function Repair({ draft, repair: { source } }) {
  const changes = diffLines(draft.source, source).filter(({ added, removed }) => added || removed);
  return (
    <details class="folded repair">
      <summary>{t("Show the change that dedale found", "Voir le changement trouvé par dedale")}</summary>
      <pre tabIndex={0}>{changes.map(({ added, value }) => (added ? <ins>{value}</ins> : <del>{value}</del>))}</pre>
      <p class="aside">
        {t(
          "With it, the program passes the small inputs tried. Apply it and check again to try the large ones.",
          "Avec lui, le programme passe les petites entrées essayées. Appliquez-le, puis vérifiez à nouveau pour essayer les grandes.",
        )}
      </p>
      <Button icon={WandSparkles} onClick={() => draft.replace({ language: draft.language, source })}>
        {t("Apply it", "L'appliquer")}
      </Button>
    </details>
  );
}

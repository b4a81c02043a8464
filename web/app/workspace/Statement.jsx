// A puzzle's statement and its samples.

import { ArrowRight } from "lucide-preact";

import { local, t } from "../state/words.js";
import { Button } from "../widgets/Button.jsx";
import { Listing } from "../widgets/Listing.jsx";

/** @import { Puzzle } from "../../engine/types.js" */
/** @import { Session } from "../state/session.js" */

/** @param {{ session: Session, puzzle: Puzzle }} props */
export function Statement({ session, puzzle }) {
  return (
    <article class="panel">
      <hgroup>
        {puzzle.contest && <p class="eyebrow">{puzzle.contest}</p>}
        <h1>{local(puzzle.title)}</h1>
      </hgroup>
      <div class="prose" dangerouslySetInnerHTML={{ __html: local(puzzle.statement) }} />
      {puzzle.samples.map(({ input, answer }, index) => (
        <>
          <h2>
            {t("Sample", "Exemple")} {puzzle.samples.length > 1 && index + 1}
          </h2>
          <div class="side-by-side">
            <Listing
              title={t("Input", "Entrée")}
              text={input}
              action={
                <Button icon={ArrowRight} onClick={() => session.tryInput(input)}>
                  {t("Try it", "Essayer")}
                </Button>
              }
            />
            <Listing title={t("Output", "Sortie")} text={answer} />
          </div>
        </>
      ))}
    </article>
  );
}

// The first screen: what dedale does, and what to do it on.

import { ArrowRight, GitCompareArrows, PackageOpen, X } from "lucide-preact";

import { MapPicture } from "../input/MapPicture.jsx";
import { builtInPuzzles, engine } from "../state/engine.js";
import { pickFile } from "../state/files.js";
import { forgetPack, keptPacks } from "../state/packs.js";
import { OWN_PROBLEM, hashOf } from "../state/route.js";
import { local, t } from "../state/words.js";
import { Work } from "../state/work.js";
import { IconButton } from "../widgets/Button.jsx";
import { ErrorMessage } from "../widgets/Sentence.jsx";
import { usePromise } from "../widgets/usePromise.js";
import { Shrinking } from "./Shrinking.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { PuzzleTitle } from "../../engine/types.js" */
/** @import { Exercise } from "../state/route.js" */

export function Home() {
  const { value: puzzles, error } = usePromise(() => builtInPuzzles, []);
  return (
    <main class="home">
      <section class="hero">
        <div>
          <h1>
            {t(
              "Find the smallest input that breaks your program",
              "Trouvez la plus petite entrée qui fait échouer votre programme",
            )}
          </h1>
          <p>
            {t(
              "Write in Python, JavaScript, C or C++. dedale looks for an input that your program gets wrong, shrinks it until you can solve it on paper, then looks for the mistake and its line.",
              "Écrivez en Python, JavaScript, C ou C++. dedale cherche une entrée où votre programme se trompe, la réduit pour que vous puissiez la résoudre à la main, puis cherche l'erreur et sa ligne.",
            )}
          </p>
          <a class="button primary" href={hashOf({ kind: "example", name: "mecho" })}>
            {t("Try it on a wrong program", "Essayer sur un programme faux")}
            <ArrowRight />
          </a>
        </div>
        <Shrinking />
      </section>

      <h2>{t("Choose an exercise", "Choisissez un exercice")}</h2>
      {error && <ErrorMessage error={error} />}
      <ul class="cards" aria-busy={!puzzles && !error}>
        {puzzles?.map((puzzle) => (
          <PuzzleCard key={puzzle.id} puzzle={puzzle} />
        ))}

        <Card
          exercise={OWN_PROBLEM}
          picture={<GitCompareArrows />}
          title={t("My own problem", "Mon propre problème")}
          detail={t("Your program against your brute force", "Votre programme contre votre version naïve")}
        />
        {keptPacks.value.map(({ name, title }) => (
          <Card
            key={name}
            exercise={{ kind: "kept", name }}
            picture={<PackageOpen />}
            title={local(title)}
            detail={`${name}.dedale`}
          >
            <IconButton icon={X} label={`${t("Remove", "Retirer")} ${local(title)}`} onClick={() => forgetPack(name)} />
          </Card>
        ))}
        <li>
          <button type="button" class="tile dashed" onClick={() => pickFile(undefined, ".dedale")}>
            <span class="thumbnail">
              <PackageOpen />
            </span>
            <span class="words">
              <strong>{t("Open a pack", "Ouvrir un paquet")}</strong>
              <span>{t("The .dedale file from your teacher", "Le fichier .dedale de votre professeur")}</span>
            </span>
          </button>
        </li>
      </ul>

      <footer>
        {t(
          "Everything runs in this browser, and your programs stay in it. No account, no tracking.",
          "Tout s'exécute dans ce navigateur, et vos programmes y restent. Ni compte, ni pistage.",
        )}{" "}
        <a href="licences.txt">{t("Licences", "Licences")}</a>
      </footer>
    </main>
  );
}

/** @param {{ puzzle: PuzzleTitle }} props */
function PuzzleCard({ puzzle: { id, title, contest } }) {
  const { value: picture } = usePromise(async () => {
    const { samples, palette } = await engine.puzzle(id);
    const { drawing } = await engine.solve(id, samples[0].input);
    return drawing && palette && <MapPicture rows={drawing.rows} palette={palette} />;
  }, [id]);
  return <Card exercise={{ kind: "puzzle", name: id }} picture={picture} title={local(title)} detail={contest} />;
}

/** @param {{ exercise: Exercise, picture: ComponentChildren, title: string, detail: string, children?: ComponentChildren }} props */
function Card({ exercise, picture, title, detail, children }) {
  const { status } = Work.on(exercise);
  const badge = { new: null, started: t("Started", "Commencé"), solved: t("Solved", "Résolu") }[status];
  return (
    <li>
      <a class="tile" href={hashOf(exercise)}>
        <span class="thumbnail" aria-hidden="true">
          {picture}
        </span>
        <span class="words">
          <strong>{title}</strong>
          <span>
            {detail} {badge && <span class={`badge ${status}`}>{badge}</span>}
          </span>
        </span>
      </a>
      {children}
    </li>
  );
}

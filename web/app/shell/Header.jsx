// The bar at the top: the way home, the exercise, sharing, language and theme.

import { Moon, Sun } from "lucide-preact";

import { builtInPuzzles } from "../state/engine.js";
import { keptPacks } from "../state/packs.js";
import { OWN_PROBLEM, hashOf } from "../state/route.js";
import { currentSession } from "../state/screen.js";
import { switchTheme, theme } from "../state/theme.js";
import { chooseLang, lang, local, t } from "../state/words.js";
import { IconButton } from "../widgets/Button.jsx";
import { usePromise } from "../widgets/usePromise.js";
import { Share } from "./Share.jsx";

/** @import { Session } from "../state/session.js" */

export function Header() {
  const session = currentSession();
  const other = lang.value === "en" ? "fr" : "en";
  const isDark = theme.value === "dark";
  return (
    <header class="top">
      <a class="brand" href="#" aria-label={t("dedale: all the puzzles", "dedale : tous les exercices")}>
        <img src="icon.svg" alt="" />
        <span>dedale</span>
      </a>
      {session && <ExercisePicker session={session} />}
      <div class="tools">
        {session && <Share session={session} />}
        <button
          type="button"
          class="icon-button"
          lang={other}
          aria-label={t("Français", "English")}
          title={t("Français", "English")}
          onClick={() => chooseLang(other)}
        >
          {other.toUpperCase()}
        </button>
        <IconButton
          icon={isDark ? Sun : Moon}
          label={isDark ? t("Light theme", "Thème clair") : t("Dark theme", "Thème sombre")}
          onClick={switchTheme}
        />
      </div>
    </header>
  );
}

/** @param {{ session: Session }} props */
function ExercisePicker({ session }) {
  const { value: puzzles = [] } = usePromise(() => builtInPuzzles, []);
  const titles = new Map([
    ...puzzles.map(({ id, title }) => /** @type {const} */ ([hashOf({ kind: "puzzle", name: id }), local(title)])),
    ...keptPacks.value.map(({ name, title }) => /** @type {const} */ ([hashOf({ kind: "kept", name }), local(title)])),
    [hashOf(OWN_PROBLEM), t("My own problem", "Mon propre problème")],
    [hashOf(session.exercise), session.title],
  ]);
  return (
    <select
      class="exercise"
      aria-label={t("Exercise", "Exercice")}
      value={hashOf(session.exercise)}
      onChange={(event) => (location.hash = event.currentTarget.value)}
    >
      {[...titles].map(([hash, title]) => (
        <option key={hash} value={hash}>
          {title}
        </option>
      ))}
    </select>
  );
}

// The learner's own input: painted, typed or played, with its answer and a run of their program.

import { useSignalEffect } from "@preact/signals";
import { Brush, Clapperboard, Dices, Type, Undo2 } from "lucide-preact";

import { asEngineError, engine } from "../state/engine.js";
import { announce } from "../state/notice.js";
import { t } from "../state/words.js";
import { IconButton } from "../widgets/Button.jsx";
import { Choice } from "../widgets/Choice.jsx";
import { Listing } from "../widgets/Listing.jsx";
import { Player } from "../widgets/Player.jsx";
import { ErrorMessage, Paragraphs, Sentence } from "../widgets/Sentence.jsx";
import { TextBox } from "../widgets/TextBox.jsx";
import { Dimensions, LONGEST_PAINTED_SIDE } from "./Dimensions.jsx";
import { Painter } from "./Painter.jsx";
import { Run } from "./Run.jsx";

/** @import { Drawing, Palette, Puzzle } from "../../engine/types.js" */
/** @import { OwnInput } from "../state/input.js" */
/** @import { Session } from "../state/session.js" */

const RANDOM_SIZE = 10;

/** @param {{ session: Session }} props */
export function InputPanel({ session }) {
  const { input, puzzle } = session;
  useSignalEffect(() => input.solve());
  const [view, error] = [input.view.value, input.error.value];
  const solution = error ? null : input.solution.value;
  return (
    <div class="panel input">
      <Toolbar input={input} puzzle={puzzle} />
      {view === "paint" && puzzle?.palette && <Easel input={input} palette={puzzle.palette} />}
      {view === "text" && (
        <TextBox
          label={t("Input as text", "Texte de l'entrée")}
          placeholder={t("Type or paste an input", "Tapez ou collez une entrée")}
          text={input.text}
          onChange={(text) => (input.text = text)}
        />
      )}
      {view === "play" && solution?.player && <Player html={solution.player} />}
      {error && <ErrorMessage error={error} />}
      {solution?.answer != null && view !== "play" && (
        <Listing live title={t("Answer", "Réponse")} text={solution.answer}>
          {solution.summary && <Sentence words={solution.summary} />}
        </Listing>
      )}
      {solution && <Paragraphs all={solution.notes} isAside />}
      <Run session={session} />
    </div>
  );
}

/** @param {{ input: OwnInput, puzzle: Puzzle | null }} props */
function Toolbar({ input, puzzle }) {
  /** @param {string} id */
  const draw = (id) =>
    engine.generate(id, { seed: Math.floor(Math.random() * 2 ** 31), size: RANDOM_SIZE }).then(
      (text) => input.replace(text),
      (error) => announce(asEngineError(error)),
    );
  /** @type {[OwnInput["view"]["value"], import("preact").ComponentChildren][]} */
  const views = [
    ["paint", [<Brush />, t("Paint", "Peindre")]],
    ["text", [<Type />, t("Text", "Texte")]],
    ["play", [<Clapperboard />, t("Play", "Animer")]],
  ];
  return (
    <div class="row">
      {puzzle?.palette ? (
        <Choice
          label={t("View", "Vue")}
          options={puzzle.solves ? views : views.slice(0, 2)}
          value={input.view.value}
          onChange={(view) => (input.view.value = view)}
        />
      ) : (
        <h2>{t("An input of your own", "Une entrée de votre choix")}</h2>
      )}
      <div class="tools">
        <IconButton icon={Undo2} label={t("Undo", "Annuler")} disabled={!input.canUndo} onClick={() => input.undo()} />
        {puzzle?.solves && (
          <IconButton icon={Dices} label={t("Random map", "Carte au hasard")} onClick={() => draw(puzzle.id)} />
        )}
      </div>
    </div>
  );
}

/** @param {{ input: OwnInput, palette: Palette }} props */
function Easel({ input, palette }) {
  const { drawing } = input;
  if (!drawing?.rows[0]) return null;
  if (Math.max(drawing.rows[0].length, drawing.rows.length / (palette.squares ?? 1)) > LONGEST_PAINTED_SIDE) {
    return (
      <p class="aside">
        {t(
          "This map is too large to paint. Edit it as text.",
          "Cette carte est trop grande pour être peinte. Modifiez son texte.",
        )}
      </p>
    );
  }
  /** @param {Drawing} changed */
  const onChange = (changed) => {
    input.checkpoint();
    input.paint(changed);
  };
  return (
    <div class="easel">
      <Painter input={input} drawing={drawing} palette={palette} />
      <Dimensions drawing={drawing} palette={palette} onChange={onChange} />
    </div>
  );
}

// What a map has besides its cells: its size, the other numbers of its header, and its last line.

import { Minus, Plus } from "lucide-preact";
import { useId } from "preact/hooks";

import { t } from "../state/words.js";
import { IconButton } from "../widgets/Button.jsx";
import { Choice } from "../widgets/Choice.jsx";
import { Sentence } from "../widgets/Sentence.jsx";
import { isLadder, resize } from "./drawing.js";

/** @import { Drawing, Palette } from "../../engine/types.js" */

/** Beyond this side, cells are too small to aim at. */
export const LONGEST_PAINTED_SIDE = 40;

/** @param {{ drawing: Drawing, palette: Palette, onChange: (drawing: Drawing) => void }} props */
export function Dimensions({ drawing, palette, onChange }) {
  const { squares, step, values, lastLine } = palette;
  const [width, height] = [drawing.rows[0].length, drawing.rows.length];
  /** @type {(width: number, height: number) => void} */
  const setSize = (width, height) => onChange(resize(drawing, palette, { width, height }));
  const sides = { least: 1, most: LONGEST_PAINTED_SIDE };
  return (
    <div class="dimensions">
      {squares ? (
        <Stepper label={t("Side", "Côté")} {...sides} value={width} onChange={(side) => setSize(side, side)} />
      ) : (
        <>
          <Stepper
            label={t("Width", "Largeur")}
            {...sides}
            least={isLadder(palette) ? step + 1 : step}
            step={step}
            value={width}
            onChange={(width) => setSize(width, height)}
          />
          <Stepper
            label={t("Height", "Hauteur")}
            {...sides}
            value={height}
            onChange={(height) => setSize(width, height)}
          />
        </>
      )}
      {values.map(({ name, least, most }, index) => (
        <Stepper
          label={name}
          least={least}
          most={most}
          value={drawing.values[index]}
          onChange={(value) => onChange({ ...drawing, values: drawing.values.with(index, value) })}
        />
      ))}
      {lastLine && (
        <div class="field">
          <span>
            <Sentence words={lastLine.name} />
          </span>
          <Choice
            label={t(lastLine.name.en, lastLine.name.fr)}
            options={lastLine.choices.map((choice) => [choice, choice])}
            value={drawing.lastLine ?? ""}
            onChange={(lastLine) => onChange({ ...drawing, lastLine })}
          />
        </div>
      )}
    </div>
  );
}

/**
 * @param {{ label: string, value: number, least: number, most: number, step?: number,
 *   onChange: (value: number) => void }} props
 */
function Stepper({ label, value, least, most, step = 1, onChange }) {
  const id = useId();
  /** @param {number} asked */
  const nearest = (asked) => least + step * Math.floor((Math.min(Math.max(asked, least), most) - least) / step);
  /** @param {HTMLInputElement} field */
  const onTyped = (field) => {
    field.valueAsNumber = Number.isNaN(field.valueAsNumber) ? value : nearest(field.valueAsNumber);
    onChange(field.valueAsNumber);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <IconButton icon={Minus} label={`${label} − ${step}`} onClick={() => onChange(nearest(value - step))} />
        <input
          id={id}
          type="number"
          min={least}
          max={most}
          step={step}
          value={value}
          onChange={(event) => onTyped(event.currentTarget)}
        />
        <IconButton icon={Plus} label={`${label} + ${step}`} onClick={() => onChange(nearest(value + step))} />
      </div>
    </div>
  );
}

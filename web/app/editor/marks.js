// The lines that a report points at. A mark follows its line through edits, and goes once that line is changed.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/** @import { Text } from "@codemirror/state" */
/** @typedef {{ line: number, message: string }} Mark */

/** @type {import("@codemirror/state").StateEffectType<Mark[]>} */
export const setMarks = StateEffect.define();

class Note extends WidgetType {
  /** @param {string} message */
  constructor(message) {
    super();
    this.message = message;
  }

  toDOM() {
    const note = Object.assign(document.createElement("div"), { className: "cm-note" });
    note.append(Object.assign(document.createElement("span"), { textContent: this.message.replaceAll("`", "") }));
    return note;
  }
}

/**
 * @param {Mark[]} marks
 * @param {Text} doc
 */
function decorate(marks, doc) {
  const ranges = marks
    .filter(({ line }) => line >= 1 && line <= doc.lines)
    .flatMap(({ line, message }) => [
      Decoration.line({ class: "cm-marked", line }).range(doc.line(line).from),
      Decoration.widget({ widget: new Note(message), block: true, side: 1 }).range(doc.line(line).to),
    ]);
  return Decoration.set(ranges, true);
}

export const markedLines = StateField.define({
  create: () => Decoration.none,
  update(decorations, { effects, changes, startState, newDoc }) {
    const fresh = effects.find((effect) => effect.is(setMarks));
    if (fresh) return decorate(fresh.value, newDoc);
    const isUntouched = (/** @type {number} */ position) => {
      const { from, to } = startState.doc.lineAt(position);
      return !changes.touchesRange(from, to);
    };
    return changes.empty ? decorations : decorations.update({ filter: isUntouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Where a line of the checked source now starts: at its mark if it still has one, else at the same number.
 * @param {EditorView} view
 * @param {number} line
 */
export function startOfLine({ state }, line) {
  for (const cursor = state.field(markedLines).iter(); cursor.value; cursor.next()) {
    if (cursor.value.spec.line === line) return cursor.from;
  }
  return state.doc.line(Math.min(line, state.doc.lines)).from;
}

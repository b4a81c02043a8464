// How CodeMirror behaves. Its colours are in `styles/editor.css`.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { isNarrow } from "../state/media.js";
import { lang, t } from "../state/words.js";

/** @import { Language } from "../../engine/types.js" */

const GRAMMARS = { python, javascript, c: cpp, cpp };

const FRENCH = {
  Find: "Chercher",
  Replace: "Remplacer par",
  next: "suivant",
  previous: "précédent",
  all: "tous",
  "match case": "respecter la casse",
  regexp: "expression régulière",
  "by word": "mot entier",
  replace: "remplacer",
  "replace all": "tout remplacer",
  close: "fermer",
  "Go to line": "Aller à la ligne",
  go: "aller",
  Completions: "Suggestions",
  "Control character": "Caractère de contrôle",
};

/** @param {Language} language */
export function behaviour(language) {
  return [
    GRAMMARS[language](),
    syntaxHighlighting(classHighlighter),
    lineNumbers(),
    // On a phone, wrapping would hide the indentation of nearly every line.
    isNarrow.peek() ? [] : EditorView.lineWrapping,
    highlightActiveLine(),
    highlightActiveLineGutter(),
    // A no-break space, pasted from a handout, looks right and does not compile.
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u202f]/ }),
    history(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    // Only on Ctrl+Space: a list that opens by itself takes the Enter of a beginner.
    autocompletion({ activateOnTyping: false }),
    search({ top: true }),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, indentWithTab]),
  ];
}

/**
 * All that depends on the page's language.
 * @param {"program" | "reference"} role
 */
export function wording(role) {
  const isReference = role === "reference";
  return [
    EditorState.phrases.of(lang.value === "fr" ? FRENCH : {}),
    EditorView.contentAttributes.of({
      "aria-label": isReference
        ? t("Reference program", "Programme de référence")
        : t("Your program", "Votre programme"),
    }),
    placeholder(
      isReference
        ? t(
            "A program that you trust. Type it, or drop its file.",
            "Un programme dont vous êtes sûr. Tapez-le, ou déposez son fichier.",
          )
        : t("Type your program, or drop its file.", "Tapez votre programme, ou déposez son fichier."),
    ),
  ];
}

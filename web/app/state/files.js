// Files that the learner drops, picks or downloads.

import { asEngineError, engine, refusal } from "./engine.js";
import { LANGUAGES, languageOfExtension } from "./languages.js";
import { announce } from "./notice.js";
import { addPack } from "./packs.js";
import { go, route } from "./route.js";
import { currentSession, screen } from "./screen.js";
import { t } from "./words.js";

/** @import { Program } from "../../engine/types.js" */

const MOST_PROGRAM_BYTES = 256 << 10;
const MOST_INPUT_BYTES = 2 << 20;

/**
 * Shows a pack that has just been added, or the link that was waiting for it.
 * @param {string} name
 */
export function showPack(name) {
  const wasAwaited = screen.value.kind === "pack-needed" && screen.value.name === name;
  go(wasAwaited ? route.value : { kind: "kept", name });
}

/**
 * @param {File} file
 * @param {number} most
 */
async function textOf(file, most) {
  const { name } = file;
  if (file.size > most) throw refusal({ en: `${name} is too large`, fr: `${name} est trop grand` });
  return engine.decode(new Uint8Array(await file.arrayBuffer()));
}

/**
 * @param {File} file
 * @param {string | undefined} role
 */
async function open(file, role) {
  const { name } = file;
  // Notepad adds `.txt` to whatever it saves.
  const extension = /\.([^.]+?)(\.txt)?$/.exec(name.toLowerCase())?.[1] ?? "txt";
  if (["dedale", "zip"].includes(extension)) return showPack(await addPack(file.stream()));

  const language = languageOfExtension(extension);
  if (!language && !["in", "txt"].includes(extension) && !/\.txt$/i.test(name)) {
    throw refusal(
      { en: `${name} cannot be opened here`, fr: `${name} ne peut pas être ouvert ici` },
      {
        en: "this page takes programs in Python, JavaScript, C and C++, inputs (`.in`, `.txt`) and packs (`.dedale`)",
        fr: "cette page accepte les programmes Python, JavaScript, C et C++, les entrées (`.in`, `.txt`) et les paquets (`.dedale`)",
      },
    );
  }
  const session = currentSession();
  if (!session) {
    throw refusal(
      { en: `which exercise is ${name} for?`, fr: `à quel exercice ${name} est-il destiné ?` },
      { en: "choose one, then drop the file again", fr: "choisissez-en un, puis déposez de nouveau le fichier" },
    );
  }
  if (language) {
    const draft = role === "reference" ? session.problem.reference : session.draft;
    draft.replace({ language, source: await textOf(file, MOST_PROGRAM_BYTES) });
    if (draft === session.draft) session.showLine(1);
  } else if (role === "sample") {
    session.problem.addSample(await textOf(file, MOST_INPUT_BYTES));
  } else {
    session.tryInput(await textOf(file, MOST_INPUT_BYTES));
  }
  announce(t(`Opened ${name}`, `Fichier ouvert : ${name}`));
}

/**
 * Puts each file where it belongs: a pack, a program or an input.
 * @param {Iterable<File>} files
 * @param {string} [role] That of the part of the page which received them.
 */
export async function openFiles(files, role) {
  for (const file of files) await open(file, role).catch((error) => announce(asEngineError(error)));
}

/**
 * @param {string} [role]
 * @param {string} [accept]
 */
export function pickFile(role, accept = "") {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept });
  picker.addEventListener("change", () => openFiles(picker.files ?? [], role));
  picker.click();
}

/**
 * @param {Program} program
 * @param {string} stem
 */
export function download({ language, source }, stem) {
  const href = URL.createObjectURL(new Blob([source]));
  Object.assign(document.createElement("a"), {
    href,
    download: `${stem}.${LANGUAGES[language].extensions[0]}`,
  }).click();
  URL.revokeObjectURL(href);
}

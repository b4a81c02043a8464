// The editor with its toolbar and its status line.

import { Download, FolderOpen, History, RotateCcw } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";

import { loadLanguage, loadedLanguages } from "../state/engine.js";
import { download, pickFile } from "../state/files.js";
import { Job } from "../state/job.js";
import { LANGUAGES, LANGUAGE_IDS } from "../state/languages.js";
import { announce } from "../state/notice.js";
import { t } from "../state/words.js";
import { IconButton } from "../widgets/Button.jsx";
import { Editor } from "./Editor.jsx";
import { Versions } from "./Versions.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Language } from "../../engine/types.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Draft } from "../state/work.js" */

/** @param {{ draft: Draft, session?: Session, children?: ComponentChildren }} props */
export function EditorPane({ draft, session, children }) {
  const { language } = draft;
  const [showsVersions, setShowsVersions] = useState(false);
  // Reading a statement downloads no language: choosing one does, or starting to write.
  const [isUsed, setUsed] = useState(false);

  /** @param {Language} chosen */
  const choose = (chosen) => {
    draft.language = chosen;
    setUsed(true);
  };
  const restart = () => {
    draft.replace({ language, source: draft.starter });
    announce(
      t("What you had written is under Earlier versions.", "Ce que vous aviez écrit est dans Versions précédentes."),
    );
  };
  return (
    <section class="editor-pane" data-role={draft.role} onInput={() => setUsed(true)}>
      <div class="toolbar">
        <select
          aria-label={t("Language", "Langage")}
          value={language}
          onChange={(event) => choose(LANGUAGE_IDS[event.currentTarget.selectedIndex])}
        >
          {LANGUAGE_IDS.map((id) => (
            <option value={id}>{LANGUAGES[id].name}</option>
          ))}
        </select>
        <IconButton
          icon={FolderOpen}
          label={t("Open a file", "Ouvrir un fichier")}
          onClick={() => pickFile(draft.role)}
        />
        <IconButton
          icon={Download}
          label={t("Download the program", "Télécharger le programme")}
          onClick={() => download(draft.program, session?.exercise.name || draft.role)}
        />
        <IconButton
          icon={RotateCcw}
          label={t("Start again", "Recommencer")}
          disabled={draft.source === draft.starter}
          onClick={restart}
        />
        <IconButton
          icon={History}
          label={t("Earlier versions", "Versions précédentes")}
          disabled={draft.versions.length === 0}
          onClick={() => setShowsVersions(true)}
        />
        {children}
      </div>
      <Editor key={language} draft={draft} session={session} />
      <footer>
        <Readiness language={language} isWanted={isUsed} />
        <span class="keys">
          <kbd>Ctrl</kbd> <kbd>{t("Enter", "Entrée")}</kbd> {t("checks", "vérifie")}
          <kbd>{t("Esc", "Échap")}</kbd> <kbd>Tab</kbd> {t("leaves the editor", "quitte l'éditeur")}
        </span>
      </footer>
      {showsVersions && <Versions draft={draft} onClose={() => setShowsVersions(false)} />}
    </section>
  );
}

/**
 * Loads a language ahead of the first check, and says how far it is.
 * @param {{ language: Language, isWanted: boolean }} props
 */
function Readiness({ language, isWanted }) {
  const [job] = useState(() => new Job());
  useEffect(() => {
    // Without the signal: a download that has begun is worth finishing.
    if (isWanted) job.start(({ onProgress }) => loadLanguage(language, { onProgress }));
  }, [language, isWanted]);

  const { name } = LANGUAGES[language];
  if (loadedLanguages.value.includes(language))
    return <span class="ready">{t(`${name} is ready`, `${name} est prêt`)}</span>;
  if (job.error.value) return <span>{t(`${name} could not be loaded`, `${name} n'a pas pu être chargé`)}</span>;
  if (!job.isRunning) return <span />;
  return (
    <span>
      {t(`Loading ${name}`, `Chargement de ${name}`)} <progress value={job.progress.value?.loaded ?? 0} />
    </span>
  );
}

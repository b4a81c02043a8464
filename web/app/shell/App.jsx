// The frame around every screen.

import { TriangleAlert, X } from "lucide-preact";
import { useEffect } from "preact/hooks";

import { Home } from "../home/Home.jsx";
import { notice } from "../state/notice.js";
import { currentSession, screen } from "../state/screen.js";
import { unsaved } from "../state/storage.js";
import { t } from "../state/words.js";
import { IconButton } from "../widgets/Button.jsx";
import { ErrorMessage } from "../widgets/Sentence.jsx";
import { Workspace } from "../workspace/Workspace.jsx";
import { DropZone } from "./DropZone.jsx";
import { Header } from "./Header.jsx";
import { PackNeeded } from "./PackNeeded.jsx";

export function App() {
  const title = currentSession()?.title;
  useEffect(() => void (document.title = title ? `${title} · dedale` : "dedale"), [title]);
  return (
    <>
      <Header />
      {unsaved.value.length > 0 && (
        <p class="strip warning" role="alert">
          <TriangleAlert />
          {t(
            "This browser is not saving your work: its storage is full or turned off. Download your program before you leave.",
            "Ce navigateur n'enregistre pas votre travail : son stockage est plein ou désactivé. Téléchargez votre programme avant de partir.",
          )}
        </p>
      )}
      <Screen />
      <Notice />
      <DropZone />
    </>
  );
}

function Screen() {
  const shown = screen.value;
  switch (shown.kind) {
    case "loading":
      return <main aria-busy="true" />;
    case "home":
      return <Home />;
    case "workspace":
      return <Workspace key={shown.session} session={shown.session} />;
    case "pack-needed":
      return <PackNeeded key={shown} address={shown.address} name={shown.name} />;
    case "error":
      return (
        <main class="interlude">
          <ErrorMessage error={shown.error} />
          <a class="button" href="#">
            {t("See the puzzles", "Voir les exercices")}
          </a>
        </main>
      );
  }
}

function Notice() {
  const message = notice.value;
  return (
    <div class="notice" role="status">
      {message && (
        <div>
          {typeof message === "string" ? <p>{message}</p> : <ErrorMessage error={message} />}
          <IconButton icon={X} label={t("Dismiss", "Fermer")} onClick={() => (notice.value = null)} />
        </div>
      )}
    </div>
  );
}

// Check, which turns into Stop. It stays the same button, so that it keeps the keyboard's focus.

import { Play, Square } from "lucide-preact";

import { t } from "../state/words.js";
import { Button } from "../widgets/Button.jsx";

/** @import { Session } from "../state/session.js" */

/** @param {{ session: Session }} props */
export function CheckButton({ session }) {
  const { isRunning } = session.checking;
  return (
    <Button
      primary={!isRunning}
      icon={isRunning ? Square : Play}
      onClick={() => (isRunning ? session.checking.stop() : session.check())}
    >
      {isRunning ? t("Stop", "Arrêter") : t("Check", "Vérifier")}
    </Button>
  );
}

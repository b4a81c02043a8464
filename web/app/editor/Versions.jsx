// The programs that a file, a link or a fresh start replaced.

import { LANGUAGES } from "../state/languages.js";
import { lang, t } from "../state/words.js";
import { Button } from "../widgets/Button.jsx";
import { Dialog } from "../widgets/Dialog.jsx";
import { Listing } from "../widgets/Listing.jsx";

/** @import { Draft, Version } from "../state/work.js" */

/** @param {{ draft: Draft, onClose: () => void }} props */
export function Versions({ draft, onClose }) {
  const dates = new Intl.DateTimeFormat(lang.value, { dateStyle: "medium", timeStyle: "short" });
  /** @param {Version} version */
  const restore = (version) => {
    draft.replace(version);
    onClose();
  };
  return (
    <Dialog title={t("Earlier versions", "Versions précédentes")} onClose={onClose}>
      {draft.versions.map((version) => (
        <Listing
          title={`${LANGUAGES[version.language].name} · ${dates.format(version.time)}`}
          text={version.source}
          action={<Button onClick={() => restore(version)}>{t("Restore", "Restaurer")}</Button>}
        />
      ))}
    </Dialog>
  );
}

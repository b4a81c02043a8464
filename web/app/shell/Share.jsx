// The button and the dialog that make a link to the current work.

import { Check, Copy, Link } from "lucide-preact";
import { useRef, useState } from "preact/hooks";

import { writeLink } from "../state/links.js";
import { keptPacks } from "../state/packs.js";
import { t } from "../state/words.js";
import { Button } from "../widgets/Button.jsx";
import { Dialog } from "../widgets/Dialog.jsx";
import { ErrorMessage } from "../widgets/Sentence.jsx";
import { usePromise } from "../widgets/usePromise.js";

/** @import { Session } from "../state/session.js" */

/** @param {{ session: Session }} props */
export function Share({ session }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Link} onClick={() => setOpen(true)}>
        {t("Share", "Partager")}
      </Button>
      {isOpen && (
        <Dialog title={t("Share this work", "Partager ce travail")} onClose={() => setOpen(false)}>
          <LinkField session={session} />
        </Dialog>
      )}
    </>
  );
}

/** @param {{ session: Session }} props */
function LinkField({ session }) {
  const { exercise } = session;
  const isPack = exercise.kind === "kept";
  const packAddress = isPack ? keptPacks.value.find(({ name }) => name === exercise.name)?.address : undefined;
  const { value: link, error } = usePromise(() => writeLink({ exercise, fields: session.fields, packAddress }), []);
  const [isCopied, setCopied] = useState(false);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));

  // Where the clipboard is refused, the link is left selected for Ctrl+C.
  const copy = () => {
    field.current?.select();
    navigator.clipboard?.writeText(link ?? "").then(
      () => setCopied(true),
      () => {},
    );
  };
  if (error) return <ErrorMessage error={error} />;
  return (
    <>
      <p>
        {t(
          "The link itself holds your program and your input: nothing is uploaded. Whoever opens it keeps their own work.",
          "Le lien contient lui-même votre programme et votre entrée : rien n'est envoyé. La personne qui l'ouvre garde son propre travail.",
        )}
      </p>
      {isPack && !packAddress && (
        <p>{t("They will need the pack's file too.", "Il lui faudra aussi le fichier du paquet.")}</p>
      )}
      <div class="row">
        <input
          ref={field}
          readOnly
          aria-label={t("Link", "Lien")}
          value={link}
          onFocus={() => field.current?.select()}
        />
        <Button primary icon={isCopied ? Check : Copy} disabled={!link} onClick={copy}>
          {isCopied ? t("Copied", "Copié") : t("Copy", "Copier")}
        </Button>
      </div>
    </>
  );
}

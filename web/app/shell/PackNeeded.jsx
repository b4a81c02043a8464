// A link needs a pack. It is downloaded only on a click, after the learner has seen where from.

import { Download, FolderOpen, PackageOpen } from "lucide-preact";
import { useState } from "preact/hooks";

import { pickFile, showPack } from "../state/files.js";
import { Job } from "../state/job.js";
import { downloadPack, keptPacks, packUrl } from "../state/packs.js";
import { hashOf } from "../state/route.js";
import { t } from "../state/words.js";
import { Button } from "../widgets/Button.jsx";
import { ErrorMessage } from "../widgets/Sentence.jsx";

/** @param {{ address?: string, name?: string }} props */
export function PackNeeded({ address, name }) {
  const url = address ? packUrl(address) : null;
  const copy = url && keptPacks.value.find((pack) => pack.address === url.href);
  const [job] = useState(() => new Job());
  return (
    <main class="interlude">
      <PackageOpen class="emblem" />
      <h1>{t("This link needs a pack", "Ce lien a besoin d'un paquet")}</h1>
      <p>
        {url
          ? t(
              "A pack is an exercise that someone has made. This one would be downloaded from:",
              "Un paquet est un exercice préparé par quelqu'un. Celui-ci serait téléchargé depuis :",
            )
          : t(
              "It is not in this browser yet. Drop its file here, or choose it.",
              "Il n'est pas encore dans ce navigateur. Déposez son fichier ici, ou choisissez-le.",
            )}
      </p>
      <code class="address">{url ? url.origin + url.pathname : name && `${name}.dedale`}</code>
      {job.error.value && <ErrorMessage error={job.error.value} />}
      <div class="row">
        {url && (
          <Button
            primary
            icon={Download}
            disabled={job.isRunning}
            onClick={() => job.start(async () => showPack(await downloadPack(url)))}
          >
            {t("Download and open", "Télécharger et ouvrir")}
          </Button>
        )}
        {copy && (
          <a class="button" href={hashOf({ kind: "kept", name: copy.name })}>
            {t("Open my copy", "Ouvrir celui que j'ai déjà")}
          </a>
        )}
        <Button icon={FolderOpen} onClick={() => pickFile(undefined, ".dedale")}>
          {t("Choose a file", "Choisir un fichier")}
        </Button>
      </div>
    </main>
  );
}

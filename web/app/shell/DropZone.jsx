// Makes the whole page take dropped files. A part that wants them for itself says so with `data-role`.

import { FileDown } from "lucide-preact";
import { useState } from "preact/hooks";

import { openFiles } from "../state/files.js";
import { t } from "../state/words.js";
import { useListener } from "../widgets/useListener.js";

/**
 * Takes an event over if it carries files. Dragged text is left to the editor.
 * @param {DragEvent} event
 */
function claim(event) {
  if (!event.dataTransfer?.types.includes("Files")) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

export function DropZone() {
  // The browser reports entering each element before leaving the last.
  const [depth, setDepth] = useState(0);
  useListener("dragenter", (event) => claim(event) && setDepth((depth) => depth + 1));
  useListener("dragleave", (event) => claim(event) && setDepth((depth) => Math.max(depth - 1, 0)));
  useListener("dragover", claim);
  useListener("drop", (event) => {
    if (!claim(event)) return;
    setDepth(0);
    const part = event.target instanceof Element ? event.target.closest("[data-role]") : null;
    openFiles([...(event.dataTransfer?.files ?? [])], part?.getAttribute("data-role") ?? undefined);
  });
  if (depth === 0) return null;
  return (
    <div class="drop-zone">
      <p>
        <FileDown />
        {t("Drop a program, an input or a pack", "Déposez un programme, une entrée ou un paquet")}
      </p>
    </div>
  );
}

// A modal dialog, open for as long as it is rendered.

import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../state/words.js";
import { IconButton } from "./Button.jsx";

/** @import { ComponentChildren } from "preact" */

/** @param {{ title: string, onClose: () => void, children: ComponentChildren }} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label={t("Close", "Fermer")} onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

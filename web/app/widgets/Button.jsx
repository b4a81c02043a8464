// Buttons, with an icon.

/** @import { LucideIcon } from "lucide-preact" */
/** @import { ComponentChildren } from "preact" */

/**
 * @param {{ icon?: LucideIcon, primary?: boolean, disabled?: boolean, title?: string, onClick: () => void,
 *   children: ComponentChildren }} props
 */
export function Button({ icon: Icon, primary, children, ...rest }) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} {...rest}>
      {Icon && <Icon />}
      <span>{children}</span>
    </button>
  );
}

/** @param {{ icon: LucideIcon, label: string, disabled?: boolean, onClick: () => void }} props */
export function IconButton({ icon: Icon, label, ...rest }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}

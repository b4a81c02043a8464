// Tabs, worked by the arrow keys too. A panel is made when it is first shown, then keeps its place and its state.

import { useRef } from "preact/hooks";

/** @import { Signal } from "@preact/signals" */
/** @import { LucideIcon } from "lucide-preact" */
/** @import { ComponentChildren } from "preact" */
/** @import { Tab } from "../state/session.js" */
/** @typedef {{ id: Tab, icon: LucideIcon, label: string, panel: ComponentChildren }} TabEntry */

/** @param {{ tabs: TabEntry[], chosen: Signal<Tab> }} props */
export function Tabs({ tabs, chosen }) {
  const current = tabs.find(({ id }) => id === chosen.value) ?? tabs[0];
  const visited = useRef(new Set()).current.add(current.id);

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const index = tabs.indexOf(current);
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    chosen.value = tabs[(target + tabs.length) % tabs.length].id;
    document.getElementById(`tab-${chosen.value}`)?.focus();
  };
  return (
    <div class="pane tabs">
      <div role="tablist" onKeyDown={onKeyDown}>
        {tabs.map(({ id, icon: Icon, label }) => (
          <button
            key={id}
            type="button"
            role="tab"
            id={`tab-${id}`}
            aria-controls={`panel-${id}`}
            aria-selected={id === current.id}
            tabIndex={id === current.id ? 0 : -1}
            onClick={() => (chosen.value = id)}
          >
            <Icon />
            {label}
          </button>
        ))}
      </div>
      {tabs.map(({ id, panel }) => (
        <div
          key={id}
          role="tabpanel"
          id={`panel-${id}`}
          aria-labelledby={`tab-${id}`}
          tabIndex={0}
          hidden={id !== current.id}
        >
          {visited.has(id) && panel}
        </div>
      ))}
    </div>
  );
}

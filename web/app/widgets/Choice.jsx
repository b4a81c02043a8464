// One choice among a few, as radio buttons that look like a segmented control.

import { useId } from "preact/hooks";

/** @import { ComponentChildren } from "preact" */

/**
 * @template {string} T
 * @param {{ label: string, options: [T, ComponentChildren][], value: T, onChange: (value: T) => void }} props
 */
export function Choice({ label, options, value, onChange }) {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, words]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {words}
        </label>
      ))}
    </div>
  );
}

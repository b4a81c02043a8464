// A plain box for an input or a format, which grows with its text.

const LEAST_ROWS = 4;
const MOST_ROWS = 16;

/** @param {{ label: string, text: string, placeholder?: string, onChange: (text: string) => void }} props */
export function TextBox({ label, text, placeholder, onChange }) {
  return (
    <textarea
      aria-label={label}
      value={text}
      placeholder={placeholder}
      rows={Math.max(LEAST_ROWS, text.split("\n", MOST_ROWS).length)}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

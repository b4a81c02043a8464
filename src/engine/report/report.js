// The buttons of a failing input, and printing. The script stands after the markup.

for (const card of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".finding .input"))) {
  const input = card.dataset.whole ?? card.querySelector("pre")?.textContent ?? "";
  const [copy, download] = card.querySelectorAll("button");
  const label = copy.textContent;

  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(input);
    } catch {
      // A page that is served without TLS has no clipboard.
      const field = card.appendChild(Object.assign(document.createElement("textarea"), { value: input }));
      field.select();
      const isCopied = document.execCommand("copy");
      field.remove();
      if (!isCopied) return;
    }
    copy.textContent = copy.dataset.done ?? label;
    setTimeout(() => (copy.textContent = label), 1500);
  });

  download.addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([input], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: "failing.in" }).click();
  });
}

// Nothing can be opened on paper.
addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll("details")].filter((details) => !details.open);
  closed.forEach((details) => (details.open = true));
  addEventListener("afterprint", () => closed.forEach((details) => (details.open = false)), { once: true });
});

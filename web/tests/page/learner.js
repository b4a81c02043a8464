// What a learner does on the page, and what they see there.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "../../build/paths.js";

export const projectFile = (path) => readFileSync(join(ROOT, path), "utf8");

export const button = (page, name) => page.getByRole("button", { name, exact: true }).filter({ visible: true });

export const editor = (page, name = "Your program") => page.getByRole("textbox", { name, exact: true });

/** Opens a tab, and gives its panel. */
export async function tab(page, name) {
  await page.getByRole("tab", { name }).click();
  return page.getByRole("tabpanel", { name });
}

export async function chooseLanguage(page, label) {
  await page.locator("[data-role=program]").getByLabel("Language").selectOption({ label });
}

export async function chooseExercise(page, label) {
  await page.getByLabel("Exercise", { exact: true }).selectOption({ label });
  await page.getByRole("heading", { name: label, level: 1 }).waitFor();
}

/** Replaces the editor's text, as pasting does. */
export async function write(page, source, name) {
  await editor(page, name).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Waits for the editor to show a piece of text, and gives all that it shows. */
export async function written(page, piece = "") {
  const lines = editor(page).filter({ hasText: piece }).locator(".cm-line");
  await lines.first().waitFor();
  return (await lines.allTextContents()).join("\n");
}

export async function drop(target, name, contents) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(contents).toString("base64")],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** Presses Check, waits for the end, and gives the report's panel. */
export async function check(page) {
  await button(page, "Check").click();
  return reported(page);
}

export async function reported(page) {
  const report = page.locator("#panel-report > [aria-busy=false]");
  await report.locator(".verdict, .message").first().waitFor();
  return report;
}

/** The verdict's id, or the words of the error that came instead. */
export function verdictOf(report) {
  return report.evaluate((panel) => panel.querySelector(".verdict")?.dataset.verdict ?? panel.textContent);
}

export const listing = (panel, name) => panel.getByRole("region", { name, exact: true }).locator("pre");

export const markedLines = (page) => page.locator(".cm-marked").allTextContents();

export async function shareLink(page) {
  await button(page, "Share").click();
  await page.locator("dialog .primary:enabled").waitFor();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

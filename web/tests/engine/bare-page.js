// The built site's engine in Chromium, on a page that holds nothing but its client, as `engine`.

import { build } from "esbuild";
import sirv from "sirv";

import { ROOT, SITE } from "../../build/paths.js";
import { launchChromium, listen } from "../browser.js";

export const LANGUAGES = { ".py": "python", ".js": "javascript", ".c": "c", ".cpp": "cpp" };

/** `engine` has the client's calls, as they are in the page. */
export async function openBarePage() {
  const contents = `import { Engine } from "./web/engine/client.js"; window.engine = new Engine();`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false });
  const files = sirv(SITE, { dev: true });
  const server = await listen((request, response) => {
    if (request.url !== "/bare") return files(request, response);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end("<!doctype html><body>");
  });

  const browser = await launchChromium();
  const page = await browser.newPage();
  page.on("console", (message) => /panicked|RuntimeError/.test(message.text()) && console.error(message.text()));
  await page.goto(`${server.origin}/bare`);
  await page.addScriptTag({ content: outputFiles[0].text });

  async function call(name, ...parameters) {
    const { answer, complaint } = await page.evaluate(
      ([name, parameters]) =>
        window.engine[name](...parameters).then(
          (answer) => ({ answer }),
          (error) => ({ complaint: { ...error, message: error.message } }),
        ),
      [name, parameters],
    );
    if (complaint) throw Object.assign(new Error(complaint.message), complaint);
    return answer;
  }

  async function close() {
    await browser.close();
    server.stop();
  }
  return { page, server, close, engine: new Proxy({}, { get: (_, name) => call.bind(null, name) }) };
}

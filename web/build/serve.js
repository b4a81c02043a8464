// Serves the built site to this machine alone, on port 8000 or on the one that PORT names.

import { createServer } from "node:http";
import sirv from "sirv";

import { SITE } from "./paths.js";

const port = Number(process.env.PORT ?? 8000);

createServer(sirv(SITE, { dev: true }))
  .on("error", (error) => {
    console.error(`error: ${error.message}\nhelp: set PORT to a free port`);
    process.exitCode = 1;
  })
  .listen(port, "127.0.0.1", () => console.log(`Open http://localhost:${port}/ (Ctrl+C stops the server)`));

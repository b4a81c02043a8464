// Where the build reads and writes.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const SITE = resolve(process.env.DEDALE_SITE ?? resolve(ROOT, "web/dist"));

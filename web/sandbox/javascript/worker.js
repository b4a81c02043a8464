// The worker that runs JavaScript. It does so in QuickJS, whose memory can be capped, unlike the browser's own.

import { serve } from "../serve.js";
import { QuickJs } from "./quickjs.js";

/** @import { Interpreter, Source } from "../messages.js" */

serve(async (files) => {
  const node = await files["node.js"].text();
  const start = () => QuickJs.start(files["quickjs.wasm"], node);
  /** @type {Map<number, Source>} */
  const sources = new Map();
  let quickjs = await start();

  async function fresh() {
    if (quickjs.isSpent) quickjs = await start();
    else quickjs.restore();
    return quickjs;
  }

  /** @type {Interpreter} */
  const interpreter = {
    async prepare(program, forget = 0) {
      sources.delete(forget);
      const error = (await fresh()).syntaxError(program);
      if (error === null) sources.set(program.key, program);
      return error;
    },
    run: async (job) => (await fresh()).run(/** @type {Source} */ (sources.get(job.key)), job),
  };
  return interpreter;
});

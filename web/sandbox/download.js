// The site's large files. They are stored compressed, since a static host may not compress them itself.

/** @typedef {Record<string, { path: string, size: number }>} Listing A runtime's files, by name. */

/** A file of the site could not be had. */
export class DownloadError extends Error {}

/**
 * @param {URL} address
 * @param {(bytes: number) => void} [onArrival]
 */
export async function download(address, onArrival) {
  try {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, controller) {
        onArrival?.(chunk.length);
        controller.enqueue(chunk);
      },
    });
    const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    // A blob made straight from a stream may be spilled to a disk that a private window does not have.
    return new Blob([await new Response(body).arrayBuffer()]);
  } catch (cause) {
    throw new DownloadError(`${address.pathname}: ${cause instanceof Error ? cause.message : cause}`);
  }
}

/** Downloads each runtime once, however many calls wait for it, and again if that failed. */
export class Downloads {
  #site;
  /** @type {Promise<Record<string, Listing>> | undefined} */
  #listings;
  /** @type {Map<string, Promise<void>>} */
  #begun = new Map();
  /** @type {Map<string, number>} */
  #arrived = new Map();

  /** @param {URL} site */
  constructor(site) {
    this.#site = site;
  }

  /**
   * @param {Record<string, (files: Record<string, Blob>) => void | Promise<void>>} installers By runtime.
   * @param {(share: number) => void} [onProgress] Not called if all of them are there already.
   */
  async install(installers, onProgress) {
    const listings = await (this.#listings ??= this.#list());
    const names = Object.keys(installers);
    const total = sum(names.flatMap((name) => Object.values(listings[name]).map(({ size }) => size)));
    const share = () => sum(names.map((name) => this.#arrived.get(name) ?? 0)) / total;
    const ticker = onProgress && setInterval(() => onProgress(share()), 100);
    try {
      for (const name of names.filter((name) => !this.#begun.has(name))) {
        const installed = this.#fetch(name, listings[name]).then(installers[name]);
        installed.catch(() => this.#begun.delete(name));
        this.#begun.set(name, installed);
      }
      await Promise.all(names.map((name) => this.#begun.get(name)));
    } finally {
      clearInterval(ticker);
    }
  }

  async #list() {
    try {
      return await (await fetch(new URL("engine/runtimes.json", this.#site))).json();
    } catch {
      this.#listings = undefined;
      throw new DownloadError("engine/runtimes.json");
    }
  }

  /**
   * @param {string} runtime
   * @param {Listing} listing
   */
  async #fetch(runtime, listing) {
    let arrived = 0;
    /** @param {number} bytes */
    const count = (bytes) => this.#arrived.set(runtime, (arrived += bytes));
    const files = Object.entries(listing).map(async ([name, { path }]) => [
      name,
      await download(new URL(path, this.#site), count),
    ]);
    return Object.fromEntries(await Promise.all(files));
  }
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

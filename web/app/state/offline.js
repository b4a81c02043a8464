// Installs the service worker that keeps the site for use without a network.

/** How long a language's download waits for the worker that will keep it. */
const PATIENCE_MS = 5000;

async function install() {
  // Absent on a site without HTTPS, and in some private windows.
  const workers = navigator.serviceWorker;
  const controlled = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  const registration = await workers.register("service-worker.js");
  if (!registration.active) await controlled;
}

/** Settles once downloads are being kept, or once it is clear that they will not be. */
export const offlineCopyReady = Promise.race([
  "serviceWorker" in navigator ? install().catch(() => {}) : undefined,
  new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
]);

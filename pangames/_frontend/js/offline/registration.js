// Starting and stopping the service worker of the site whose top is at the address `top`.

/** Why this page cannot have a service worker, or null if it can. */
export function obstacle() {
  if (location.protocol === "file:") return "file";
  if (!isSecureContext) return "insecure";
  return "serviceWorker" in navigator && "caches" in window && "locks" in navigator
    ? null
    : "refused";
}

/**
 * The browser would also offer that of another copy, higher up on the same host.
 * @param {string} top
 */
export async function findRegistration(top) {
  const registration = await navigator.serviceWorker.getRegistration(top);
  return registration?.scope === top ? registration : null;
}

/**
 * Promises when the worker is ready to answer.
 * @param {string} top
 */
export async function register(top) {
  const registration =
    (await findRegistration(top)) ??
    (await navigator.serviceWorker.register(`${top}service-worker.js`));
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Error("the service worker did not start");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

// Asking the browser not to delete what the book has stored. It may refuse.

let asked = false;

/** Promises whether it agreed. Firefox puts the question to the reader. */
export async function askToPersist() {
  asked = true;
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** For when the reader is busy with something else, and must not be asked. */
export function askToPersistQuietly() {
  if (!asked && !navigator.userAgent.includes("Firefox/")) askToPersist();
}

export async function isPersistent() {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

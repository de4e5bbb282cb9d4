// The browser's storage, which every tab of the page shares, and which may be blocked or full.

let hasAskedToKeep = false;

/**
 * @param {string} key
 * @returns {string | null} Nothing, too, where storage is blocked.
 */
export function readStored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @returns {string[]} */
export function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {string | null} text Nothing, to remove the key.
 * @returns {boolean} Whether the browser allowed it.
 */
export function writeStored(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Firefox puts this question to the player, so it waits until they have something to lose. */
export function askToKeepStorage() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}

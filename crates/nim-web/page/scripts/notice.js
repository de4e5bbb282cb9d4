// The notice at the top of the page, for trouble that is not the player's doing.

import { announceError } from "page/announce.js";
import { byId, setShown, setText } from "page/dom.js";

/**
 * A notice that the player has hidden stays hidden until its text changes.
 * @param {string} text Nothing, to take the notice away.
 * @param {{ label: string, apply: () => void }} [remedy]
 */
export function showNotice(text, remedy) {
  if (text === byId("notice-text").textContent) return;
  setText(byId("notice-text"), text);
  setShown(byId("notice"), text !== "");
  setText(byId("notice-remedy"), remedy?.label ?? "");
  setShown(byId("notice-remedy"), remedy !== undefined);
  byId("notice-remedy").onclick = () => remedy?.apply();
  byId("notice-close").onclick = () => setShown(byId("notice"), false);
  announceError(text);
}

/** @param {unknown} cause */
export function showFailure(cause) {
  showNotice(`Sorry, something has gone wrong (${cause}).`, { label: "Reload", apply: () => location.reload() });
}

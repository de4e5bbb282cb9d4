// The notice at the top of the page, for trouble that is not the player's doing.

import { announceError } from "page/announce.js";
import { hasStarted, say } from "page/app.js";
import { byId, make, setShown, setText } from "page/dom.js";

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
  if (hasStarted()) return showNotice(say("page-failure", { report: `${cause}` }), { label: say("reload"), apply: () => location.reload() });
  // The catalogues are in the game, so without it there are only the words that the markup has.
  byId("too-old").append(make("p", "", `${cause}`));
  setShown(byId("too-old"), true);
}

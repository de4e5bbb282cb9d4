// The address bar and the browser's history. Each step holds a place, so a reload, Back and Forward
// find a screen as it is now. An open dialog has a step of its own, which lets Back close it.

/** @import { Frame, Place } from "generated/types" */
import * as app from "page/app.js";
import { IS_FRAMED } from "page/dom.js";
import { keepLanguage } from "page/language.js";
import { playerId } from "page/players.js";

/** @typedef {{ place: Place, isDialog: boolean, player?: number }} Step */

/** Whether the page's address leads to it from another device. */
export const IS_HOSTED = location.protocol.startsWith("http") && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** Whether the page itself has asked to go back from a dialog's step, and has not yet arrived. */
let isLeavingDialogStep = false;

/** A tab that is reloaded keeps its player. @type {() => number | undefined} */
export const playerOfStep = () => currentStep()?.player;

/** @returns {Step | null} */
function currentStep() {
  return history.state?.place === undefined ? null : history.state;
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Step} step
 * @param {string} hash
 */
function writeStep(method, step, hash) {
  try {
    // Back in a course page should leave that page, and not walk through the frame's screens.
    history[IS_FRAMED ? "replaceState" : method]({ ...step, player: playerId }, "", location.href.split("#")[0] + hash);
  } catch {
    // A browser may refuse, as Safari does past 100 steps in 10 seconds. The game goes on.
  }
}

/** Opens the place of this step of the history, or else whatever its address names. */
export function openStep() {
  const step = currentStep();
  const isOwn = (step?.player ?? playerId) === playerId;
  // A step of another player's leads to the menu, since its address may hold their moves.
  if (isOwn) app.openAddress(location.hash.slice(1), location.search.slice(1), step?.place ?? null);
  else app.act({ Open: "Menu" });
  const { place, link, menu, language } = app.frame();
  if (!step && /[#?&]lang=/i.test(location.href)) keepLanguage(language);
  // A bad link stays in the address bar to be mended, and a bare address stays bare for a bookmark.
  if (!menu?.refusal) writeStep("replaceState", { place, isDialog: false }, location.hash && `#${link}`);
}

/**
 * Notes where the player is, in a new step if that is another place.
 * @param {Frame} frame
 */
export function noteStep({ place, link }) {
  if (isLeavingDialogStep) return;
  const step = currentStep();
  if (JSON.stringify(step?.place) !== JSON.stringify(place)) {
    writeStep(step?.isDialog ? "replaceState" : "pushState", { place, isDialog: false }, `#${link}`);
  } else if (step && (location.hash !== `#${link}` || step.player !== playerId)) {
    writeStep("replaceState", step, `#${link}`);
  }
}

export function enterDialogStep() {
  const step = currentStep();
  if (step && !step.isDialog && !IS_FRAMED) writeStep("pushState", { ...step, isDialog: true }, location.hash);
}

export function leaveDialogStep() {
  if (!currentStep()?.isDialog || isLeavingDialogStep) return;
  isLeavingDialogStep = true;
  history.back();
}

/** @param {() => void} onTravel Called when the player has gone to another step or address. */
export function watchHistory(onTravel) {
  addEventListener("popstate", () => {
    if (!isLeavingDialogStep) return onTravel();
    isLeavingDialogStep = false;
    noteStep(app.frame());
  });
}

/**
 * The address's query is left out, since it may hold a course's private token.
 * @param {string} fragment
 * @returns {string}
 */
export function linkTo(fragment) {
  return `${location.href.split(/[?#]/)[0]}#${fragment}`;
}

// What happens in this tab. Each change is made in the game, drawn, stored, and noted in the history.

/** @import { Frame } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { noteStep, openStep } from "page/address.js";
import * as app from "page/app.js";
import { addHandIns, drawClass } from "page/class.js";
import { closeDialogs } from "page/dialogs.js";
import { needsDrawing } from "page/dom.js";
import { keepFocus } from "page/focus.js";
import { keepLanguage } from "page/language.js";
import { drawPlayers } from "page/players-dialog.js";
import { choosePlayer, isPlayerListed } from "page/players.js";
import { mergeStored, openProgress, store, storeSoon } from "page/progress.js";
import { showRefusal } from "page/refusal.js";
import { LEAVING_MS } from "page/rows.js";
import { drawScreen } from "page/screen.js";
import { showShare } from "page/share.js";
import { askToKeepStorage } from "page/storage.js";

/** What is on the screen. @type {Frame} */
export let frame;
let pauseTimer = 0;

/** @type {Send} */
export function send(action) {
  carryOut(() => app.act(action));
  if (action === "Share" && !frame.menu?.refusal) showShare(frame, send);
  if (action === "PrintPlan") print();
}

/** @param {() => void} change What the player has asked for. */
export function carryOut(change) {
  const earlier = frame;
  // If another tab has changed this screen, the player chose on a board that is no longer there.
  if (!mergeStored()) change();
  draw();
  const isOnlySelection = frame.change_count === earlier.change_count;
  if (isOnlySelection) storeSoon(draw);
  else if (store()) draw();
  noteStep(frame);
  if (frame.language !== earlier.language) keepLanguage(frame.language);
  if (hasSomethingToLose(frame)) askToKeepStorage();
  showRefusal(frame.menu?.refusal ?? null);
}

/** Shows what the address or the step of the history names. */
export function arrive() {
  const fragment = location.hash;
  closeDialogs();
  mergeStored();
  openStep();
  store();
  draw();
  if (frame.place === "Class" && fragment.includes("handin")) addHandIns(fragment);
  showRefusal(frame.menu?.refusal ?? null);
}

/** Shows what another tab has stored, or what a new day has changed. */
export function refresh() {
  if (!isPlayerListed()) return switchPlayer(undefined);
  mergeStored();
  draw();
  storeSoon(draw);
}

/** @param {number | undefined} id Without one, the device's latest player goes on in this tab. */
export function switchPlayer(id) {
  store();
  closeDialogs();
  choosePlayer(id);
  app.switchPlayer(openProgress());
  store();
  draw();
  noteStep(frame);
  showRefusal(null);
}

/** @type {(frame: Frame) => boolean} */
const hasSomethingToLose = ({ scene, place }) => scene?.is_over || (typeof place === "object" && ("Task" in place || "Draft" in place));

function draw() {
  frame = app.frame();
  const isNew = needsDrawing(document.body, frame);
  if (isNew) drawScreen(frame, send);
  // The players and the class are no part of a frame, and another tab may change them.
  if (frame.menu) drawPlayers();
  if (frame.place === "Class") drawClass();
  if (!isNew) return;
  keepFocus(frame);
  clearTimeout(pauseTimer);
  if (frame.pause !== null) pauseTimer = setTimeout(() => send("EndPause"), frame.pause + LEAVING_MS);
}

// Opens and closes the dialogs. None uses a form, which a sandboxed frame may forbid.

import { enterDialogStep, leaveDialogStep } from "page/address.js";
import { byId, findAll, setText } from "page/dom.js";

const dialogs = [...document.querySelectorAll("dialog")];

/** @returns {HTMLDialogElement | undefined} */
export function openedDialog() {
  return dialogs.filter((dialog) => dialog.open).at(-1);
}

/** @param {string} id */
export function openDialog(id) {
  byId(id, HTMLDialogElement).showModal();
  enterDialogStep();
}

export function closeDialogs() {
  for (const dialog of dialogs) dialog.close();
}

/**
 * Asks before something is removed for good.
 * @param {string} question
 * @param {() => void} remove
 */
export function confirmRemoval(question, remove) {
  setText(byId("confirm-question"), question);
  byId("confirm-yes").onclick = () => {
    byId("confirm", HTMLDialogElement).close();
    remove();
  };
  openDialog("confirm");
}

export function watchDialogs() {
  for (const dialog of dialogs) dialog.addEventListener("close", () => openedDialog() || leaveDialogStep());
  for (const button of findAll(document, "dialog .close")) button.onclick = () => button.closest("dialog")?.close();
}

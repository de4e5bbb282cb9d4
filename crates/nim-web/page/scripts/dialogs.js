// Opens and closes the dialogs. None uses a form, which a sandboxed frame may forbid.

import { enterDialogStep, leaveDialogStep } from "page/address.js";
import { byId, findAll } from "page/dom.js";

const dialogs = [...document.querySelectorAll("dialog")];

/** @returns {HTMLDialogElement | undefined} */
export function openedDialog() {
  return dialogs.find((dialog) => dialog.open);
}

/** @param {string} id */
export function openDialog(id) {
  byId(id, HTMLDialogElement).showModal();
  enterDialogStep();
}

export function closeDialog() {
  openedDialog()?.close();
}

export function watchDialogs() {
  for (const dialog of dialogs) dialog.addEventListener("close", () => openedDialog() || leaveDialogStep());
  for (const button of findAll(document, "dialog .close")) button.onclick = closeDialog;
}

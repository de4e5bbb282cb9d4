// The dialog that sends a link, a result or a pupil's work.

/** @import { Frame, Share } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { IS_HOSTED, linkTo } from "page/address.js";
import * as app from "page/app.js";
import { say } from "page/app.js";
import { closeDialogs, openDialog } from "page/dialogs.js";
import { byId, findAll, make, setAttribute, setShown, setText } from "page/dom.js";
import { saveFile } from "page/files.js";
import { showQrCode } from "page/qr.js";

const MOST_LINES = 7;

const field = byId("share-text", HTMLTextAreaElement);
const namesBox = byId("share-names", HTMLInputElement);
const status = byId("share-status");

/**
 * @param {Frame} frame
 * @param {Send} send
 */
export function showShare(frame, send) {
  const plain = app.shares(false);
  if (plain.length === 0) return;
  const [{ is_hand_in, link }] = plain;
  setText(byId("share-title"), is_hand_in ? say("hand-in") : say("share"));
  drawChoices(plain, is_hand_in ? plain : app.shares(true));
  // A hand-in can be pasted into the class table, wherever it was made.
  for (const warning of findAll(document, ".not-hosted")) setShown(warning, !IS_HOSTED && !is_hand_in);
  setShown(byId("share-file"), is_hand_in);
  byId("share-file").onclick = () => saveFile("nim-hand-in.txt", `${field.value}\n`, "text/plain");
  setShown(byId("share-step"), frame.can_be_a_step && !link.includes("opponent=friend"));
  byId("share-step").onclick = () => {
    closeDialogs();
    send("AddStep");
  };

  const canSend = "share" in navigator;
  setShown(byId("share-send"), canSend);
  byId("share-send").onclick = sendText;
  byId("share-copy").onclick = copyText;
  openDialog("share");
  byId(canSend ? "share-send" : "share-copy").focus();
}

/**
 * @param {Share[]} plain
 * @param {Share[]} named The same, with the players' names.
 */
function drawChoices(plain, named) {
  const radios = plain.map((_, index) => Object.assign(make("input", ""), { type: "radio", name: "share", checked: index === 0 }));
  const drawChosen = () => {
    const chosen = radios.findIndex((radio) => radio.checked);
    setShown(byId("share-names-label"), named[chosen].link !== plain[chosen].link);
    drawShare((namesBox.checked ? named : plain)[chosen]);
  };
  const labels = plain.map(({ label }, index) => make("label", "", radios[index], make("span", "", label)));
  byId("share-choices").replaceChildren(...(plain.length > 1 ? labels : [plain[0].label]));
  setAttribute(byId("share-choices"), "role", plain.length > 1 ? "radiogroup" : "group");
  namesBox.checked = false;
  byId("share").onchange = drawChosen;
  drawChosen();
}

/** @param {Share} share */
function drawShare({ text, link }) {
  field.value = [text, linkTo(link)].filter(Boolean).join("\n");
  field.rows = Math.min(MOST_LINES, field.value.split("\n").length + 2);
  field.setSelectionRange(0, 0);
  field.scrollTop = 0;
  setText(status, "");
  byId("share-qr").onclick = () => showQrCode(linkTo(link)) || setText(status, say("qr-too-long"));
}

async function sendText() {
  try {
    await navigator.share({ text: field.value });
    setText(status, say("sent"));
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    setText(status, isCancelled ? say("not-sent") : say("cannot-send"));
  }
}

async function copyText() {
  try {
    await navigator.clipboard.writeText(field.value);
    setText(status, say("copied"));
  } catch {
    field.focus();
    field.select();
    setText(status, say("cannot-copy"));
  }
}

// The dialog that sends a link or a result.

/** @import { Frame } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { linkTo } from "page/address.js";
import * as app from "page/app.js";
import { say } from "page/app.js";
import { closeDialog, openDialog } from "page/dialogs.js";
import { byId, make, setAttribute, setShown, setText } from "page/dom.js";
import { saveFile } from "page/files.js";
import { showQrCode } from "page/qr.js";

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
  const named = plain[0].is_hand_in ? plain : app.shares(true);
  let chosen = 0;
  const fill = () => {
    const { text, link } = (namesBox.checked ? named : plain)[chosen];
    field.value = [text, linkTo(link)].filter(Boolean).join("\n");
    field.rows = Math.min(7, field.value.split("\n").length + 2);
    setShown(byId("share-names-label"), JSON.stringify(named[chosen]) !== JSON.stringify(plain[chosen]));
    setText(status, "");
    byId("share-qr").onclick = () => showQrCode(linkTo(link)) || setText(status, say("qr-too-long"));
  };
  const choices = plain.map(({ label }, index) => {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "share", checked: index === 0 });
    radio.onchange = () => {
      chosen = index;
      fill();
    };
    return make("label", "", radio, make("span", "", label));
  });
  byId("share-choices").replaceChildren(...(plain.length > 1 ? choices : [plain[0].label]));
  setAttribute(byId("share-choices"), "role", plain.length > 1 ? "radiogroup" : "group");
  namesBox.checked = false;
  namesBox.onchange = fill;
  fill();
  setShown(byId("share-file"), plain[0].is_hand_in);
  byId("share-file").onclick = () => saveFile("nim-hand-in.txt", `${field.value}\n`, "text/plain");
  setShown(byId("share-step"), frame.can_be_a_step && !plain[0].link.includes("opponent=friend"));
  byId("share-step").onclick = () => {
    closeDialog();
    send("AddStep");
  };

  const canSend = "share" in navigator;
  setShown(byId("share-send"), canSend);
  byId("share-send").onclick = sendText;
  byId("share-copy").onclick = copyText;
  openDialog("share");
  byId(canSend ? "share-send" : "share-copy").focus();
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

// The dialog that sends a link or a result.

import { linkTo } from "page/address.js";
import * as app from "page/app.js";
import { openDialog } from "page/dialogs.js";
import { byId, make, setShown, setText } from "page/dom.js";
import { say } from "page/words.js";

const field = byId("share-text", HTMLTextAreaElement);
const namesBox = byId("share-names", HTMLInputElement);
const status = byId("share-status");

export function showShare() {
  const plain = app.shares(false);
  const named = app.shares(true);
  let chosen = 0;
  const fill = () => {
    const { text, link } = (namesBox.checked ? named : plain)[chosen];
    field.value = [text, linkTo(link)].filter(Boolean).join("\n");
    field.rows = Math.min(7, field.value.split("\n").length + 2);
    setShown(byId("share-names-label"), JSON.stringify(named[chosen]) !== JSON.stringify(plain[chosen]));
    setText(status, "");
  };
  const choices = plain.map(({ label }, index) => {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "share", checked: index === 0 });
    radio.onchange = () => {
      chosen = index;
      fill();
    };
    return make("label", "", radio, make("span", "", label));
  });
  byId("share-choices").replaceChildren(...choices);
  namesBox.checked = false;
  namesBox.onchange = fill;
  fill();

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

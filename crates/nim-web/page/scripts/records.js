// Opens a game's record from a file, and saves one.

import * as app from "page/app.js";
import { IS_FRAMED, byId, findAll, make, setText } from "page/dom.js";
import { showFailure, showNotice } from "page/notice.js";

const FRAMED_DOWNLOAD = "If no file was saved, the page around this one forbids it. Share the link instead.";

function download() {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([app.record() ?? ""], { type: "application/json" }));
  link.download = "nim-game.json";
  link.click();
  // A sandbox drops a download without telling the page.
  if (!IS_FRAMED) return;
  if (byId("share", HTMLDialogElement).open) setText(byId("share-status"), FRAMED_DOWNLOAD);
  else showNotice(FRAMED_DOWNLOAD);
}

/** @param {(change: () => void) => void} carryOut Makes a change to the app, and shows it. */
export function watchRecords(carryOut) {
  const input = byId("record-file", HTMLInputElement);
  byId("open-record").onclick = () => input.click();
  input.onchange = () => {
    const file = input.files?.[0];
    if (!file) return;
    // Unlike file.text(), a reader understands UTF-16 too.
    const reader = new FileReader();
    reader.onerror = () => showFailure(reader.error);
    reader.onload = () => carryOut(() => app.openRecord(`${reader.result}`, file.size));
    reader.readAsText(file.slice(0, app.maxRecordBytes()));
    input.value = "";
  };
  for (const button of findAll(document, ".download")) button.onclick = download;
}

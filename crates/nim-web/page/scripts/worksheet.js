// Prints a map as a worksheet, blank or with the pupil's marks. The styles do the rest.

import { openDialog } from "page/dialogs.js";
import { IS_FRAMED, byId, setText } from "page/dom.js";
import { say } from "page/words.js";

/** @param {boolean} isBlank */
function printMap(isBlank) {
  document.body.classList.toggle("prints-blank", isBlank);
  // A sandbox ignores the request without telling the page.
  if (IS_FRAMED) setText(byId("print-status"), say("print-in-frame"));
  print();
}

export function showPrinting() {
  setText(byId("print-status"), "");
  byId("print-blank").onclick = () => printMap(true);
  byId("print-marked").onclick = () => printMap(false);
  byId("print").onclose = () => document.body.classList.remove("prints-blank");
  openDialog("print");
}

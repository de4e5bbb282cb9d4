// Prints a map as a worksheet, blank or with the pupil's marks, and a ready task's plan. The styles do the rest.

/** @import { Frame } from "generated/types" */
import { plan, say } from "page/app.js";
import { openDialog } from "page/dialogs.js";
import { IS_FRAMED, byId, make, needsDrawing, setClasses, setText } from "page/dom.js";

/** @param {boolean} isBlank */
function printMap(isBlank) {
  setClasses(document.body, { "prints-blank": isBlank });
  // A sandbox ignores the request without telling the page.
  if (IS_FRAMED) setText(byId("print-status"), say("print-in-frame"));
  print();
}

export function showPrinting() {
  setText(byId("print-status"), "");
  byId("print-blank").onclick = () => printMap(true);
  byId("print-marked").onclick = () => printMap(false);
  byId("print").onclose = () => setClasses(document.body, { "prints-blank": false });
  openDialog("print");
}

/**
 * The plan is in the page whenever its task is on show, so that the browser's own Print finds it too.
 * @param {Frame} frame
 */
export function drawPlan({ place, language }) {
  if (!needsDrawing(byId("plan"), [place, language])) return;
  const shown = plan();
  setClasses(document.body, { "with-plan": shown !== null });
  const sections = shown?.sections.flatMap(([heading, lines]) => [make("h2", "", heading), make("p", "", lines)]);
  byId("plan").replaceChildren(...(shown && sections ? [make("h2", "", shown.title), ...sections] : []));
}

// Draws a screen with a board: its words, and what lies on the table beside the board.

/** @import { BinaryTable, Frame, PastMove, Scene } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { announceScene } from "page/announce.js";
import { drawBoard } from "page/board.js";
import { drawControls, isMap } from "page/controls.js";
import { byId, findAll, make, needsDrawing, setClasses, setShown, setText, setVariables } from "page/dom.js";

const LISTED_MOVES = 6;
const SPARKS = 24;

// A keyboard can scroll a box of words only if it can reach it.
const overflowWatcher = new ResizeObserver(() => {
  for (const box of findAll(document, ".words")) box.tabIndex = box.scrollHeight > box.clientHeight + 1 ? 0 : -1;
});
for (const element of findAll(document, ".words, .words > *")) overflowWatcher.observe(element);

/**
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {Send} send
 */
export function drawScene(frame, scene, send) {
  for (const id of /** @type {const} */ (["title", "score", "rules", "warning", "coach", "headline", "detail"])) {
    setText(byId(id), scene[id]);
  }
  setText(byId("lesson-text"), scene.lesson);
  const { choosing } = scene;
  // The way to choose is told at a game's first turn, and while there is nothing else to tell.
  const isFirstTurn = scene.history !== null && scene.history.length < 2;
  setText(byId("how-to-touch"), choosing && (isFirstTurn || !scene.detail) ? choosing.by_touch : "");
  const arrows = choosing ? `Up and Down choose the ${choosing.up_down}, Left and Right the ${choosing.left_right}. ` : "";
  setText(byId("how-to-key"), `${arrows}Press ? for all the keys.`);
  setClasses(byId("scene"), { good: scene.tone === "Good", bad: scene.tone === "Bad", "with-lesson": scene.lesson !== null });
  setClasses(document.body, { "with-tabs": scene.lessons.length > 0, "with-map": isMap(scene), "with-binary": scene.binary_table !== null });

  drawControls(scene, frame.pause !== null, send);
  drawBinaryTable(scene.binary_table);
  drawResult(scene);
  drawHistory(scene.history ?? []);
  drawBoard(frame, scene);
  announceScene(frame, scene);
}

/** @param {BinaryTable | null} table */
function drawBinaryTable(table) {
  setShown(byId("binary"), table !== null);
  if (!needsDrawing(byId("binary"), table) || !table) return;
  const sizes = Array.from({ length: table.places }, (_, index) => 2 ** (table.places - 1 - index));
  /** @type {(name: string, value: number) => HTMLElement} */
  const line = (name, value) =>
    make("tr", "", make("th", "", name), ...sizes.map((size) => make("td", table.nim_sum & size ? "odd" : "", value & size ? "1" : "0")));
  byId("binary").replaceChildren(
    make("thead", "", make("tr", "", ...["row", ...sizes].map((name) => make("th", "", `${name}`)))),
    make("tbody", "", ...table.values.map((value, index) => line(`${index + 1}`, value))),
    make("tfoot", "", line("sum", table.nim_sum)),
  );
}

/** @param {Scene} scene */
function drawResult(scene) {
  const text = scene.is_over ? scene.headline : "";
  if (!needsDrawing(byId("result"), text)) return;
  const sparks = Array.from({ length: scene.tone === "Good" ? SPARKS : 0 }, (_, index) => {
    const spark = make("i", "spark");
    setVariables(spark, { index });
    return spark;
  });
  byId("result").replaceChildren(...(text ? [...sparks, make("strong", "", text)] : []));
}

/** @param {PastMove[]} moves */
function drawHistory(moves) {
  const latest = moves.slice(-LISTED_MOVES);
  if (!needsDrawing(byId("history"), latest)) return;
  const items = latest.map(({ number, name, played }) => make("li", "", `${number}. `, make("bdi", "", name), `: ${played}`));
  byId("history").replaceChildren(...items);
}

// Draws a screen with a board: its words, and what lies on the table beside the board.

/** @import { BinaryTable, Frame, PastMove, Scene } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { announceScene } from "page/announce.js";
import { say } from "page/app.js";
import { drawBoard } from "page/board.js";
import { drawControls } from "page/controls.js";
import { howToChoose, usesKeys } from "page/device.js";
import { byId, make, needsDrawing, setClasses, setShown, setText, setVariables } from "page/dom.js";
import { fitWordsSoon } from "page/fitting.js";
import { makeFace } from "page/picture.js";

const LISTED_MOVES = 6;
const SPARKS = 24;

/**
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {Send} send
 */
export function drawScene(frame, scene, send) {
  for (const id of /** @type {const} */ (["rules", "warning", "coach", "headline", "detail"])) {
    setText(byId(id), scene[id]);
  }
  setText(byId("lesson-text"), scene.lesson);
  drawHowToChoose(scene);
  if (needsDrawing(byId("opponent"), scene.opponent)) byId("opponent").replaceChildren(scene.opponent ? makeFace(scene.opponent) : "");
  setClasses(byId("scene"), { good: scene.tone === "Good", bad: scene.tone === "Bad", "with-lesson": scene.lesson !== null });

  drawControls(scene, frame.pause !== null, send);
  drawValues(scene.values);
  drawBinaryTable(scene.binary_table);
  drawResult(scene);
  drawHistory(scene.history ?? []);
  drawBoard(frame, scene);
  announceScene(frame, scene);
}

/**
 * The way to choose is told until the player has made a move, and while there is nothing else to tell.
 * @param {Scene} scene
 */
export function drawHowToChoose({ choosing, history, detail }) {
  const isTold = (history !== null && history.length < 2) || !detail;
  const how = choosing && isTold ? [howToChoose(choosing), usesKeys() ? say("all-keys-help") : ""].join(" ").trim() : "";
  setText(byId("how-to-choose"), how);
  setText(byId("how-to-key"), `${choosing?.by_keys ?? ""} ${say("all-keys-help")}`);
  fitWordsSoon();
}

/** @param {number[]} values What rows of 1, 2 and so on count as. */
function drawValues(values) {
  const table = byId("values");
  setShown(table, values.length > 0);
  if (!needsDrawing(table, [values, document.documentElement.lang])) return;
  /** @type {(name: string, numbers: number[]) => HTMLElement} */
  const line = (name, numbers) => make("tr", "", make("th", "", name), ...numbers.map((number) => make("td", "", `${number}`)));
  table.replaceChildren(line(say("table-size"), values.map((_, index) => index + 1)), line(say("table-value"), values));
}

/** @param {BinaryTable | null} table */
function drawBinaryTable(table) {
  setShown(byId("binary"), table !== null);
  if (!needsDrawing(byId("binary"), [table, document.documentElement.lang]) || !table) return;
  const sizes = Array.from({ length: table.places }, (_, index) => 2 ** (table.places - 1 - index));
  /** @type {(name: string, value: number) => HTMLElement} */
  const line = (name, value) =>
    make("tr", "", make("th", "", name), ...sizes.map((size) => make("td", table.nim_sum & size ? "odd" : "", value & size ? "1" : "0")));
  byId("binary").replaceChildren(
    make("thead", "", make("tr", "", ...[say("binary-row"), ...sizes].map((name) => make("th", "", `${name}`)))),
    make("tbody", "", ...table.values.map((value, index) => line(`${index + 1}`, value))),
    make("tfoot", "", line(say("binary-spares"), table.nim_sum)),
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
  const latest = moves.slice(-LISTED_MOVES).reverse();
  if (!needsDrawing(byId("history"), latest)) return;
  const items = latest.map(({ number, played }) => make("li", "", `${number}. ${played}`));
  byId("history").replaceChildren(...items);
}

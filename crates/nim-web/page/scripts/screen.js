// Draws a frame: the header, and beneath it a board, a list of choices or the class table.

/** @import { Frame } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { forgetScene } from "page/announce.js";
import { say } from "page/app.js";
import { isMap } from "page/controls.js";
import { byId, findAll, needsDrawing, setClasses, setShown, setText } from "page/dom.js";
import { drawWords } from "page/language.js";
import { drawMenu } from "page/menu.js";
import { drawPlan } from "page/print.js";
import { drawScene } from "page/scene.js";

/**
 * @param {Frame} frame
 * @param {Send} send
 */
export function drawScreen(frame, send) {
  const { menu, scene } = frame;
  if (needsDrawing(document.documentElement, frame.language)) drawWords(frame.language);
  showParts(frame);
  drawHeader(frame, send);
  if (scene) drawScene(frame, scene, send);
  else forgetScene();
  if (menu) drawMenu(menu, send);
  drawPlan(frame);
}

/** @param {Frame} frame */
function showParts({ menu, scene, place, has_record, is_locked }) {
  const isClass = place === "Class";
  setClasses(document.body, {
    "in-scene": scene !== null,
    "in-form": Boolean(menu?.back),
    "in-class": isClass,
    "with-tabs": Boolean(scene?.lessons.length),
    "with-map": scene !== null && isMap(scene),
    "with-binary": Boolean(scene?.binary_table),
  });
  setShown(byId("scene"), scene !== null);
  setShown(byId("menu-screen"), menu !== null && !isClass);
  setShown(byId("class-screen"), isClass);
  if (!isClass) setText(byId("class-report"), "");
  // The main menu is the only list with no way back.
  if (menu) for (const id of ["to-players", "menu-end"]) setShown(byId(id), !menu.back && !is_locked);
  for (const button of findAll(document, ".download")) setShown(button, has_record);
}

/**
 * @param {Frame} frame
 * @param {Send} send
 */
function drawHeader({ menu, scene, can_be_a_step }, send) {
  const { title, back } = scene ?? menu ?? { title: "", back: null };
  setText(byId("title"), title);
  setText(byId("score"), scene?.score ?? "");
  setText(byId("back"), back?.label ?? "");
  setShown(byId("back"), back !== null);
  byId("back").onclick = () => back && send(back.action);
  setShown(byId("to-share"), can_be_a_step);
  setShown(byId("to-lessons"), Boolean(scene?.lessons.length));
  const tabTitle = title === say("card-nim") ? title : say("page-title", { title });
  if (document.title !== tabTitle) document.title = tabTitle;
}

// Starts the game, passes on what the player does, and shows and stores each change.

/** @import { Frame } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { noteStep, openStep, setPlayer, watchHistory } from "page/address.js";
import { forgetScene } from "page/announce.js";
import * as app from "page/app.js";
import { say } from "page/app.js";
import { addHandIns, drawClass, watchClass } from "page/class.js";
import { closeDialog, openDialog, openedDialog, watchDialogs } from "page/dialogs.js";
import { watchDevice } from "page/device.js";
import { IS_FRAMED, byId, findAll, needsDrawing, setClasses, setShown, setText } from "page/dom.js";
import { dropSecondTaps } from "page/double-tap.js";
import { chooseFiles, saveFile, textOf } from "page/files.js";
import { showKeys, watchKeys } from "page/keys.js";
import { drawWords, keepLanguage, wantedLanguages } from "page/language.js";
import { drawMenu, hideRefusal, showRefusal } from "page/menu.js";
import { showFailure } from "page/notice.js";
import { choosePlayer, drawPlayers, playerId, watchPlayers } from "page/players.js";
import { watchPointer } from "page/pointer.js";
import { drawPlan } from "page/print.js";
import { LEAVING_MS } from "page/rows.js";
import { drawHowToChoose, drawScene } from "page/scene.js";
import { showShare } from "page/share.js";
import { askToKeepStorage, mergeStored, readProgress, store, storeSoon, watchStorage } from "page/storage.js";

/** What is on the screen. @type {Frame} */
let frame;
/** The button that was last pressed, beside which a refusal belongs. @type {Element | null} */
let pressed = null;
let pauseTimer = 0;

/** @type {Send} */
function send(action) {
  carryOut(() => app.act(action));
  if (action === "Share" && !frame.menu?.refusal) showShare(frame, send);
  if (action === "PrintPlan") print();
}

/** @param {() => void} change What the player has asked for. */
function carryOut(change) {
  const earlier = frame;
  // If another tab has changed this screen, the player chose on a board that is no longer there.
  if (!mergeStored()) change();
  draw();
  if (frame.language !== earlier.language) keepLanguage(frame.language);
  const isOnlySelection = frame.change_count === earlier.change_count;
  if (isOnlySelection) storeSoon(draw);
  else if (store()) draw();
  noteStep(frame);
  if (frame.scene?.is_over || typeof frame.place === "object" && ("Task" in frame.place || "Draft" in frame.place)) askToKeepStorage();
  if (frame.menu) showRefusal(frame.menu.refusal, pressed);
}

/** Shows what the address or the step of the history names. */
function arrive() {
  closeDialog();
  mergeStored();
  const fragment = location.hash;
  openStep();
  store();
  draw();
  if (frame.place === "Class" && fragment.includes("handin")) {
    addHandIns(fragment);
    askToKeepStorage();
  }
  if (frame.menu) showRefusal(frame.menu.refusal, null);
}

function showOtherPlayer() {
  setPlayer(playerId());
  app.switchPlayer(readProgress());
  drawPlayers();
  carryOut(() => {});
  // The step of the history must be this player's, or a reload would bring the last one back.
  history.replaceState({ ...history.state, player: playerId() }, "");
}

/** Shows what another tab has stored, or what a new day has changed. */
function refresh() {
  mergeStored();
  draw();
  storeSoon(draw);
}

function draw() {
  const earlier = frame;
  frame = app.frame();
  if (!needsDrawing(document.body, frame)) return;
  const { menu, scene } = frame;
  const isClass = frame.place === "Class";
  const back = (scene ?? menu)?.back ?? null;
  if (frame.language !== earlier?.language) drawWords(frame.language);
  setClasses(document.body, { "in-scene": scene !== null, "in-form": menu !== null && back !== null, "in-class": isClass });
  setShown(byId("menu-screen"), menu !== null && !isClass);
  setShown(byId("class-screen"), isClass);
  setShown(byId("scene"), scene !== null);
  setShown(byId("back"), back !== null);
  setText(byId("back"), back?.label ?? "");
  byId("back").onclick = () => back && send(back.action);
  setShown(byId("to-share"), frame.can_be_a_step);
  for (const id of ["to-players", "menu-end"]) setShown(byId(id), !frame.is_locked);
  setShown(byId("to-lessons"), Boolean(scene?.lessons.length));
  for (const button of findAll(document, ".download")) setShown(button, frame.has_record);
  if (scene) drawScene(frame, scene, send);
  if (menu) {
    forgetScene();
    if (!menu.refusal) hideRefusal();
    drawMenu(menu, send);
    drawPlayers();
  }
  if (isClass) drawClass();
  drawPlan();
  const title = scene && scene.title !== say("card-nim") ? say("page-title", { title: scene.title }) : say("card-nim");
  if (document.title !== title) document.title = title;
  keepFocus(JSON.stringify(frame.place) !== JSON.stringify(earlier?.place));

  clearTimeout(pauseTimer);
  if (frame.pause !== null) pauseTimer = setTimeout(() => send("EndPause"), frame.pause + LEAVING_MS);
}

/**
 * Puts the focus where keys work, on a new screen or when its control has gone.
 * @param {boolean} isNewScreen
 */
function keepFocus(isNewScreen) {
  if (isNewScreen) scrollTo(0, 0);
  // In a frame, the focus is the course page's until the player comes in.
  if ((IS_FRAMED && !document.hasFocus()) || openedDialog()) return;
  const focused = document.activeElement;
  if (!isNewScreen && focused !== document.body && !focused?.closest("[hidden]")) return;
  const [first] = frame.scene ? [byId("board")] : findAll(document, "main :is(button, select, input, textarea)").filter((control) => control.offsetParent);
  first?.focus({ preventScroll: true });
}

/** @param {File[]} files */
async function openRecord([file]) {
  const text = await textOf(file, app.maxRecordBytes());
  carryOut(() => app.openRecord(text, file.size));
}

async function start() {
  choosePlayer();
  setPlayer(playerId());
  await app.start(readProgress, wantedLanguages());
  setClasses(document.body, { "is-hosted": location.protocol.startsWith("http") });
  watchDevice(() => frame?.scene && drawHowToChoose(frame.scene));
  dropSecondTaps(() => `${frame.change_count} ${openedDialog()?.id} ${byId("notice").hidden}`);
  watchPointer(send);
  watchKeys(() => frame, send);
  watchDialogs();
  watchClass(send);
  watchPlayers({ switched: showOtherPlayer, changed: draw });
  watchHistory(arrive);
  watchStorage(refresh);
  byId("to-share").onclick = () => send("Share");
  byId("open-record").onclick = () => chooseFiles({ accept: ".json,application/json", multiple: false }, openRecord);
  for (const button of findAll(document, ".download")) button.onclick = () => saveFile("nim-game.json", app.record() ?? "", "application/json");
  byId("to-lessons").onclick = () => openDialog("lessons");
  byId("to-keys").onclick = () => showKeys(frame);
  /** @type {(event: Event) => void} */
  const notePressed = ({ target }) => void (target instanceof Element && (pressed = target.closest("button") ?? pressed));
  addEventListener("click", notePressed, { capture: true });
  // A phone may end a hidden tab without another word.
  document.addEventListener("visibilitychange", () => (document.hidden ? store() : refresh()));
  addEventListener("pagehide", store);
  addEventListener("pageshow", (event) => event.persisted && refresh());
  arrive();
}

addEventListener("error", (event) => event.error && showFailure(event.error));
start().catch(showFailure);

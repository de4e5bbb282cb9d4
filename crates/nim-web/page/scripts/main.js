// Starts the game, and connects each source of events to the session.

import { playerOfStep, watchHistory } from "page/address.js";
import * as app from "page/app.js";
import { watchClass } from "page/class.js";
import { watchDevice } from "page/device.js";
import { openDialog, openedDialog, watchDialogs } from "page/dialogs.js";
import { byId, findAll } from "page/dom.js";
import { dropSecondTaps } from "page/double-tap.js";
import { chooseFiles, saveFile, textOf } from "page/files.js";
import { showKeys, watchKeys } from "page/keys.js";
import { wantedLanguages } from "page/language.js";
import { showFailure } from "page/notice.js";
import { watchPlayers } from "page/players-dialog.js";
import { choosePlayer } from "page/players.js";
import { watchPointer } from "page/pointer.js";
import { openProgress, store } from "page/progress.js";
import { drawHowToChoose } from "page/scene.js";
import { arrive, carryOut, frame, refresh, send, switchPlayer } from "page/session.js";

/** @param {File[]} files */
async function openRecord([file]) {
  const text = await textOf(file, app.maxRecordBytes());
  carryOut(() => app.openRecord(text, file.size));
}

function watchButtons() {
  byId("to-share").onclick = () => send("Share");
  byId("to-lessons").onclick = () => openDialog("lessons");
  byId("to-keys").onclick = () => showKeys(frame);
  byId("open-record").onclick = () => chooseFiles("json", openRecord);
  for (const button of findAll(document, ".download")) {
    button.onclick = () => saveFile("nim-game.json", app.record() ?? "", "application/json");
  }
}

function watchTab() {
  addEventListener("storage", refresh);
  // A phone may end a hidden tab without another word.
  document.addEventListener("visibilitychange", () => (document.hidden ? store() : refresh()));
  addEventListener("pagehide", store);
  addEventListener("pageshow", (event) => event.persisted && refresh());
}

async function start() {
  choosePlayer(playerOfStep());
  await app.start(openProgress, wantedLanguages());
  watchDevice(() => frame.scene && drawHowToChoose(frame.scene));
  dropSecondTaps(() => `${frame.change_count} ${openedDialog()?.id} ${byId("notice").hidden}`);
  watchPointer(send);
  watchKeys(() => frame, send);
  watchButtons();
  watchDialogs();
  watchClass(send);
  watchPlayers(switchPlayer, refresh);
  watchHistory(arrive);
  watchTab();
  arrive();
}

addEventListener("error", (event) => event.error && showFailure(event.error));
start().catch(showFailure);

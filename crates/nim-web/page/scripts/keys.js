// The keyboard. On a board the keys are those of the game's own table, which the terminal shares.

/** @import { Action, Frame, Menu } from "generated/types" */
/** @import { Send } from "page/app.js" */
import * as app from "page/app.js";
import { say } from "page/app.js";
import { openDialog, openedDialog } from "page/dialogs.js";
import { byId, findAll, isForTyping, make } from "page/dom.js";
import { findShown } from "page/focus.js";

/** @type {Record<string, number | undefined>} */
const MENU_STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/**
 * A key that types no Latin letter or digit, as on a Cyrillic layout, is named by where it lies.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function nameOfKey({ key, code, shiftKey }) {
  if (/^([a-z\d?]|[A-Z]\w*)$/.test(key) && key !== "Dead") return key;
  if (code === "Slash" && shiftKey) return "?";
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}

/** @param {Frame} frame */
export function showKeys(frame) {
  const inMenu = [
    { keys: say("keys-menu-move"), effect: say("keys-menu-move-effect") },
    { keys: say("key-name", { key: "Enter" }), effect: say("keys-menu-open-effect") },
    { keys: say("key-name", { key: "Escape" }), effect: say("keys-menu-back-effect") },
  ];
  const lines = [...(frame.scene ? frame.keys : inMenu), { keys: "?", effect: say("keys") }];
  byId("key-list").replaceChildren(...lines.flatMap(({ keys, effect }) => [make("dt", "", keys), make("dd", "", effect)]));
  openDialog("keys");
}

/**
 * @param {string} key
 * @param {Menu} menu
 * @param {Send} send
 * @returns {boolean} Whether the key did something.
 */
function pressInMenu(key, menu, send) {
  const focused = document.activeElement;
  const usesArrows = focused?.matches("input, textarea, select, #class-scroller");
  const step = MENU_STEPS[key];
  if (key === "Escape") {
    if (menu.back) send(menu.back.action);
    else findAll(byId("lead"), "[data-key*=Game]")[0]?.click();
  } else if (key === "Enter" && focused instanceof HTMLInputElement) {
    findAll(byId("submit"), "button")[0]?.click();
  } else if (step && !usesArrows) {
    const buttons = findShown("button");
    const index = buttons.findIndex((button) => button === focused);
    buttons.at((index + step) % buttons.length)?.focus();
  } else {
    return false;
  }
  return true;
}

/**
 * @param {string} key
 * @param {Send} send
 * @returns {boolean} Whether the key did something.
 */
function pressOnBoard(key, send) {
  const focused = document.activeElement;
  // A click leaves the focus on a row's number or a cell, and Enter should then play the move.
  const isForButton = key === "Enter" && focused?.matches("button:not(.uses-pointer #board *)");
  const isForScrolling = /^(Arrow|Page)/.test(key) && focused?.matches(".words, #binary");
  /** @type {Action | null} */
  const action = isForButton || isForScrolling ? null : app.actionForKey(key);
  if (!action) return false;
  // Enter should next take, and not press whichever button was used last.
  byId("board").focus({ preventScroll: true });
  send(action);
  return true;
}

/**
 * @param {() => Frame} currentFrame
 * @param {Send} send
 */
export function watchKeys(currentFrame, send) {
  addEventListener("keydown", (event) => {
    // An Enter that is held down would run on through a result that nobody has read.
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing || openedDialog()) return;
    const key = nameOfKey(event);
    const frame = currentFrame();
    if (key === "?" && !isForTyping(event.target)) {
      showKeys(frame);
      event.preventDefault();
    } else if (frame.menu ? pressInMenu(key, frame.menu, send) : pressOnBoard(key, send)) {
      event.preventDefault();
    }
  });
}

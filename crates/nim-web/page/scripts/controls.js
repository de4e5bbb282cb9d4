// Draws a scene's buttons: what it offers, and the way to each lesson.

/** @import { Action, LessonTab, Offer, Scene } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { announce } from "page/announce.js";
import { closeDialog } from "page/dialogs.js";
import { byId, make, reducedMotion, setAttribute, setClasses, setShown, setText, syncChildren } from "page/dom.js";
import { showPrinting } from "page/worksheet.js";

/** @typedef {{ key: string, label: string, press: () => void }} Button */

/** The header and the lessons' own buttons have these. @type {Action[]} */
const OFFERED_ELSEWHERE = ["Menu", "NextLesson"];

/** No answer is drawn as more obvious than another. @type {(offer: Offer) => boolean} */
const isAnswer = ({ action }) => action === "GoFirst" || action === "GoSecond" || (typeof action === "object" && "Answer" in action);

/** @type {(scene: Scene) => boolean} */
export const isMap = ({ board }) => board.kind === "Grid" && board.style === "map";

/**
 * @param {Scene} scene
 * @param {boolean} isPausing
 * @param {Send} send
 */
export function drawControls(scene, isPausing, send) {
  /** @type {(offer: Offer) => Button} */
  const buttonFor = ({ action, label }) => ({ key: JSON.stringify(action), label, press: () => send(action) });
  const answers = scene.offers.filter(isAnswer);
  const main = answers.length === 0 ? scene.offers[0] : null;
  const others = scene.offers.filter((offer) => offer !== main && !isAnswer(offer) && !OFFERED_ELSEWHERE.includes(offer.action));
  const printing = isMap(scene) ? [{ key: "print", label: "print", press: showPrinting }] : [];

  setShown(byId("main-controls"), main !== null);
  if (main) drawMainControls(scene, main, isPausing, send);
  drawButtons(byId("answers"), "primary", answers.map(buttonFor));
  drawButtons(byId("offers"), "", [...others.map(buttonFor), ...printing]);
  drawLessons(byId("lesson-tabs"), scene.lessons, ({ number }) => `${number}`, send);
  drawLessons(byId("lesson-list"), scene.lessons, ({ number, title }) => `${number}. ${title} `, send);
}

/**
 * @param {Scene} scene
 * @param {Offer} main
 * @param {boolean} isPausing
 * @param {Send} send
 */
function drawMainControls({ choosing }, main, isPausing, send) {
  const primary = byId("primary");
  const howTo = byId("how-to-touch");
  const needsChoice = main.action === "Take" && choosing?.is_ready === false;
  setText(primary, isPausing ? "wait…" : main.label);
  setAttribute(primary, "aria-disabled", isPausing || needsChoice);
  primary.onclick = (event) => {
    if (needsChoice) {
      setText(howTo, choosing.by_touch);
      if (!reducedMotion.matches) howTo.animate({ opacity: [0, 1, 0, 1] }, 600);
      announce(choosing.by_touch);
    } else if (!isPausing || event.detail === 0) {
      // Only a key skips the pause, since a tap could land just after it, on something else.
      send(main.action);
    }
  };

  for (const [id, choice] of /** @type {const} */ ([["fewer", "Fewer"], ["more", "More"]])) {
    // The two stay as they are during a pause, so that the main button keeps its place.
    if (!isPausing) setShown(byId(id), choosing?.has_amount ?? false);
    setAttribute(byId(id), "aria-disabled", isPausing);
    byId(id).onclick = () => isPausing || send({ Choose: choice });
  }
}

/**
 * @param {HTMLElement} parent
 * @param {string} className
 * @param {Button[]} buttons
 */
function drawButtons(parent, className, buttons) {
  syncChildren(parent, buttons, ({ key }) => key, () => make("button", className), (button, { label, press }) => {
    setText(button, label);
    button.onclick = press;
  });
}

/**
 * @param {HTMLElement} parent
 * @param {LessonTab[]} lessons
 * @param {(lesson: LessonTab) => string} labelOf
 * @param {Send} send
 */
function drawLessons(parent, lessons, labelOf, send) {
  syncChildren(parent, lessons, ({ number }) => `${number}`, () => make("button", ""), (button, lesson) => {
    const name = `Lesson ${lesson.number}: ${lesson.title}${lesson.is_ticked ? ", ticked" : ""}`;
    setText(button, labelOf(lesson) + (lesson.is_ticked ? "✓" : ""));
    setAttribute(button, "aria-label", name);
    setAttribute(button, "title", name);
    setAttribute(button, "aria-current", lesson.is_current);
    setClasses(button, { ticked: lesson.is_ticked });
    button.onclick = () => {
      closeDialog();
      send({ Lesson: lesson.number });
    };
  });
}

// Draws a scene's buttons: what it offers, and the way to each lesson.

/** @import { LessonTab, Offer, Scene } from "generated/types" */
/** @import { Send } from "page/app.js" */
import { announce } from "page/announce.js";
import { say } from "page/app.js";
import { howToChoose } from "page/device.js";
import { closeDialogs } from "page/dialogs.js";
import { byId, make, reducedMotion, setAttribute, setClasses, setShown, setText, syncChildren } from "page/dom.js";
import { showPrinting } from "page/print.js";

/** @typedef {{ key: string, label: string, press: () => void, isOn?: boolean }} Button */

/** The lessons have buttons of their own, and a map's boxes are marked by a tap. @type {(offer: Offer, scene: Scene) => boolean} */
const isOfferedElsewhere = ({ action }, scene) =>
  (action === "Take" && isMap(scene)) || (scene.lessons.length > 0 && (action === "NextLesson" || (typeof action === "object" && "Open" in action)));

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
  const buttonFor = ({ action, label }) => ({
    key: JSON.stringify(action),
    label,
    press: () => send(action),
    isOn: action === "Coach" ? scene.coach !== null : undefined,
  });
  const answers = scene.offers.filter(isAnswer);
  const main = answers.length === 0 ? (scene.offers[0] ?? null) : null;
  const others = scene.offers.filter((offer) => offer !== main && !isAnswer(offer) && !isOfferedElsewhere(offer, scene));
  const printing = isMap(scene) ? [{ key: "print", label: say("print"), press: showPrinting }] : [];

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
  const howTo = byId("how-to-choose");
  const needsChoice = main.action === "Take" && choosing?.is_ready === false;
  setText(primary, isPausing ? say("wait") : main.label);
  setAttribute(primary, "aria-disabled", isPausing || needsChoice);
  setClasses(primary, { "pointed-at": Boolean(choosing?.is_shown && choosing.is_ready) });
  primary.onclick = (event) => {
    if (needsChoice) {
      setText(howTo, howToChoose(choosing));
      if (!reducedMotion.matches) howTo.animate({ opacity: [0, 1, 0, 1] }, 600);
      announce(howToChoose(choosing));
    } else if (!isPausing || event.detail === 0) {
      // Only a key skips the pause, since a tap could land just after it, on something else.
      send(main.action);
    }
  };

  for (const [id, choice] of /** @type {const} */ ([["fewer", "Fewer"], ["more", "More"]])) {
    // The two stay as they are during a pause, so that the main button keeps its place.
    if (!isPausing) setShown(byId(id), main.action === "Take" && Boolean(choosing?.has_amount));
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
  syncChildren(parent, buttons, ({ key }) => key, () => make("button", className), (button, { label, press, isOn }) => {
    setText(button, label);
    if (isOn !== undefined) setAttribute(button, "aria-pressed", isOn);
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
    const name = say("lesson-tab", { number: lesson.number, title: lesson.title, is_passed: lesson.is_ticked ? "yes" : "no" });
    setText(button, labelOf(lesson) + (lesson.is_ticked ? "✓" : ""));
    setAttribute(button, "aria-label", name);
    setAttribute(button, "title", name);
    setAttribute(button, "aria-current", lesson.is_current);
    setClasses(button, { ticked: lesson.is_ticked });
    button.onclick = () => {
      closeDialogs();
      send({ Open: { Lesson: lesson.number } });
    };
  });
}

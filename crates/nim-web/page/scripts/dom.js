// Finding, making and updating elements. Text goes in only as text, never as markup.

/** Whether the page lies inside another, whose focus, scrolling and history are not its own. */
export const IS_FRAMED = window.parent !== window;

/** The style sheets stop their own animations for this. One that a script starts has to ask. */
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no ${id}`);
  return /** @type {T} */ (found);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function findAll(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Leaves the same text alone, since writing it again would have it laid out again.
 * @param {Element} element
 * @param {string | null} text
 */
export function setText(element, text) {
  if (element.textContent !== (text ?? "")) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/**
 * @param {Element} element
 * @param {Record<string, boolean>} classes Whether the element is to have each class.
 */
export function setClasses(element, classes) {
  for (const [name, isSet] of Object.entries(classes)) element.classList.toggle(name, isSet);
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} variables CSS variables, without their dashes.
 */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, `${value}`);
}

/**
 * @param {Element} element
 * @param {boolean} isShown
 */
export function setShown(element, isShown) {
  element.toggleAttribute("hidden", !isShown);
}

/** @type {(target: EventTarget | null) => boolean} */
export const isForTyping = (target) => target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** A name that runs from right to left must not reorder the sentence around it. @type {(name: string) => string} */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Whether `data` differs from what `element` was last drawn from. The caller then draws it.
 * @param {Element} element
 * @param {unknown} data
 * @returns {boolean}
 */
export function needsDrawing(element, data) {
  const json = JSON.stringify(data);
  const isNew = drawnFrom.get(element) !== json;
  drawnFrom.set(element, json);
  return isNew;
}

/**
 * Gives `parent` a child for each item. A child whose key stays is kept, and so is its focus.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 * @param {(item: Item) => HTMLElement} create
 * @param {(child: HTMLElement, item: Item) => void} update
 */
export function syncChildren(parent, items, keyOf, create, update) {
  const keys = items.map(keyOf);
  const children = findAll(parent, ":scope > *");
  for (const child of children) if (!keys.includes(child.dataset.key ?? "")) child.remove();
  items.forEach((item, index) => {
    const child = children.find((child) => child.dataset.key === keys[index]) ?? create(item);
    setAttribute(child, "data-key", keys[index]);
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    update(child, item);
  });
}

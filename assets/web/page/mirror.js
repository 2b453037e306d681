// @ts-check
// What is on the canvas, as unseen elements over it, for a screen reader. The game describes them, and has the focus.

import * as board from './board.js';
import { stepNow } from './loop.js';
import { enter } from './typing.js';

/**
 * @typedef {{tag: string, text: string, attributes: Record<string, string>, hasFocus: boolean, rect?: number[], children: Description[]}} Description
 * @typedef {{root: Description, language: string, isBoardHidden: boolean, fieldColours: string[], cursor?: [number, number]}} Screen
 */

const page = /** @type {HTMLElement} */ (document.getElementById('page'));
const news = /** @type {HTMLElement} */ (document.getElementById('news'));
/** @type {WeakMap<Element, Description>} */
const described = new WeakMap();
/** @type {HTMLElement | undefined} The element that has the game's focus. */
let focused;
let isMovingFocus = false;
let wasBoardHidden = false;

/** @param {Description} node @returns {string} */
function styleOf({ rect }) {
  if (!rect) return '';
  const [left, top, width, height] = rect.map((pixels) => pixels / devicePixelRatio);
  return `position: fixed; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
}

/** A reader speaks when the focus moves, so a control that becomes another gets a new element. @param {Description} node */
const identityOf = ({ tag, attributes, text }) =>
  [tag, attributes.role, attributes['aria-label'], attributes['aria-rowindex'], tag === 'button' && !attributes.role ? text : ''].join();

/**
 * Changes only what differs, so that a reader keeps its place.
 * @param {HTMLElement} element @param {Description} node @returns {HTMLElement | undefined} The one with the focus.
 */
function update(element, node) {
  const before = described.get(element);
  described.set(element, node);
  node.attributes.style = styleOf(node);
  if (node.hasFocus) node.attributes['data-focus'] = '';
  if (node.hasFocus || 'data-command' in node.attributes) node.attributes.tabindex = node.hasFocus ? '0' : '-1';
  for (const name of Object.keys(before?.attributes ?? {})) {
    if (!(name in node.attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(node.attributes)) {
    if (before?.attributes[name] !== value) element.setAttribute(name, value);
  }
  if (element instanceof HTMLInputElement) {
    if (element.value !== node.text) element.value = node.text;
  } else if ((before?.text ?? '') !== node.text) {
    element.textContent = node.text;
  }

  let withFocus = node.hasFocus ? element : undefined;
  for (const [index, child] of node.children.entries()) {
    let twin = /** @type {HTMLElement | undefined} */ (element.children[index]);
    const known = twin && described.get(twin);
    if (!twin || !known || identityOf(known) !== identityOf(child)) {
      const fresh = document.createElement(child.tag);
      if (twin) twin.replaceWith(fresh);
      else element.append(fresh);
      twin = fresh;
    }
    withFocus = update(twin, child) ?? withFocus;
  }
  while (element.children.length > node.children.length) element.lastElementChild?.remove();
  return withFocus;
}

/** The focus stays where a reader has put it, until the game's moves. @param {HTMLElement | undefined} element */
function follow(element) {
  if (element === focused && document.activeElement !== document.body) return;
  if (focused?.role === 'gridcell') focused.tabIndex = -1;
  focused = element;
  if (!element) return;
  element.tabIndex = 0;
  isMovingFocus = true;
  if (element instanceof HTMLInputElement) enter(element);
  else element.focus({ preventScroll: true });
  isMovingFocus = false;
}

/** @param {string} json */
export function show(json) {
  const { root, language, isBoardHidden, fieldColours, cursor } = /** @type {Screen} */ (JSON.parse(json));
  const lang = language.replace('_', '-');
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
  document.body.style.setProperty('--field-text', fieldColours[0]);
  document.body.style.setProperty('--field', fieldColours[1]);
  if (isBoardHidden && !wasBoardHidden) news.replaceChildren(); // It tells of cells.
  wasBoardHidden = isBoardHidden;
  follow(update(page, root) ?? (cursor && board.cellAt(...cursor)));
}

/** A line without a stop, such as a title, gets one, or it would run into the next. @param {string} lines */
export function announce(lines) {
  const textContent = lines.replace(/(\p{L}|\p{N})\n/gu, '$1.\n');
  news.append(Object.assign(document.createElement('p'), { textContent }));
  while (news.children.length > 5) news.firstElementChild?.remove();
}

/** No pointer reaches these elements, so their events come from a screen reader. @param {Game} game */
export function connect(game) {
  board.connect(game, () => isMovingFocus);
  page.addEventListener('click', ({ target }) => {
    const command = /** @type {HTMLElement} */ (target).closest('[data-command]')?.getAttribute('data-command');
    if (!command) return;
    game.press(Number(command));
    stepNow();
  });
  addEventListener('mouseup', () => follow(focused)); // A click on the canvas has taken the document's focus away.
  // An edit that the game refused changes nothing that it would send.
  addEventListener('input', (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const text = described.get(field)?.text ?? field.value;
    if (field.value !== text && !(/** @type {InputEvent} */ (event).isComposing)) field.value = text;
  });
  page.addEventListener('focusin', ({ target }) => {
    const { item } = /** @type {HTMLElement} */ (target).dataset;
    if (!item || isMovingFocus || target === focused) return;
    game.focusItem(Number(item));
    stepNow();
  });
}

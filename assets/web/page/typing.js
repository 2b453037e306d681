// @ts-check
// An unseen field that has the focus while one of the game's has. It brings up a phone's keyboard and input methods.

import { placeOf } from './input.js';
import { stepNow } from './loop.js';

const field = /** @type {HTMLInputElement} */ (document.getElementById('typing'));
/** Some phones report Backspace only by deleting, so there must be something to delete. */
const padding = ' '.repeat(64);
let sent = padding;

/** @returns {boolean} */
export function isTyping() {
  return document.activeElement === field;
}

function reset() {
  field.value = sent = padding;
  field.setSelectionRange(padding.length, padding.length);
}

/** Each edit goes as the keys that would have made it, also while a word is being composed. @param {Game} game */
function sendChange(game) {
  const before = [...sent];
  const now = [...field.value];
  sent = field.value;
  let same = 0;
  while (same < before.length && before[same] === now[same]) ++same;
  for (let left = before.length; left > same; --left) game.key(placeOf('Backspace'), 0, 0, true, false);
  for (const character of now.slice(same)) game.character(character);
  stepNow();
}

/** @param {Game} game */
export function connect(game) {
  field.addEventListener('input', () => {
    sendChange(game);
    if (sent === '') reset();
  });
}

/**
 * The place is in the screen's pixels.
 * @param {number} x @param {number} y @param {number} width @param {number} height @param {boolean} isForDigits
 */
export function start(x, y, width, height, isForDigits) {
  const length = (/** @type {number} */ pixels) => `${pixels / devicePixelRatio}px`;
  Object.assign(field.style, { left: length(x), top: length(y), width: length(width), height: length(height) });
  field.inputMode = isForDigits ? 'numeric' : 'text';
  if (!isTyping()) reset();
  field.focus();
}

export function stop() {
  field.blur();
}

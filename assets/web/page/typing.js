// @ts-check
// Typing goes into the mirror's inputs, which are real ones. The one that is typed in shows over the game's own field.

import { stepNow } from './loop.js';

let isWanted = false;
let isNew = false;

/** @returns {boolean} */
export function isTyping() {
  return isWanted && document.activeElement instanceof HTMLInputElement;
}

/** @param {Game} game */
export function connect(game) {
  addEventListener('input', ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.item) return;
    game.editItem(Number(target.dataset.item), target.value);
    stepNow();
  });
}

/** The game wants text for the field that has its focus, and on a phone the keyboard. */
export function start() {
  isWanted = isNew = true;
  queueMicrotask(begin); // The mirror has the field once the game's step is over.
}

function begin() {
  const field = document.querySelector('#mirror input[data-focus]');
  if (!isNew || !(field instanceof HTMLInputElement)) return;
  isNew = false;
  document.body.classList.add('typing');
  if (document.activeElement === field && field.dataset.begun) return;
  field.dataset.begun = 'true';
  field.focus({ preventScroll: true });
  field.select();
}

export function stop() {
  isWanted = isNew = false;
  document.body.classList.remove('typing');
  const field = document.activeElement;
  if (field instanceof HTMLInputElement) field.blur();
}

/** On a phone an input takes the focus only when it is tapped, or the keyboard would come up. @returns {boolean} */
export function mayFocusField() {
  return isWanted || !matchMedia('(pointer: coarse)').matches;
}

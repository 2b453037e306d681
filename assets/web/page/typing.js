// @ts-check
// Typing goes into the mirror's inputs, which are real ones. The one with the focus shows over the game's own field.

import { stepNow } from './loop.js';
import { canvas, isTouchExpected } from './screen.js';

let isWanted = false;

/** @returns {HTMLInputElement | null} */
export function fieldInUse() {
  return document.activeElement instanceof HTMLInputElement ? document.activeElement : null;
}

/** @param {Game} game */
export function connect(game) {
  addEventListener('input', ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.item) return;
    game.editItem(Number(target.dataset.item), target.value);
    stepNow();
  });
  addEventListener('wheel', (event) => {
    if (event.target instanceof HTMLInputElement) canvas.dispatchEvent(new WheelEvent('wheel', event));
  }, { passive: true });
}

/** The game wants text for the field that has its focus, and on a phone the keyboard. */
export function start() {
  isWanted = true;
  // The mirror has the field once the game's step is over.
  queueMicrotask(() => enter(document.querySelector('#mirror input[data-focus]')));
}

export function stop() {
  isWanted = false;
  if (isTouchExpected()) fieldInUse()?.blur();
}

/** On a phone a field takes the focus only when it is tapped, or the keyboard would come up. @param {HTMLInputElement | null} field */
export function enter(field) {
  if (field === fieldInUse()) return;
  if (!field || (!isWanted && isTouchExpected())) return /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  field.focus({ preventScroll: true });
  field.select();
}

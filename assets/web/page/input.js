// @ts-check
// Keys and fingers, as SDL's events. SDL itself would take the browser's own keys, go by their letters and not their
// places, and count a cancelled touch as a tap.

import { requestFrame, stepNow } from './loop.js';
import { canvas, mayMagnify } from './screen.js';
import { fieldInUse } from './typing.js';

/** @param {string} prefix @param {string} endings @returns {string[]} */
const family = (prefix, endings) => endings.split(' ').map((ending) => prefix + ending);

/** In the order of the USB standard, from its number 4. The keys that are left to the browser are dashes. */
const places = [
  ...family('Key', 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z'),
  ...family('Digit', '1 2 3 4 5 6 7 8 9 0'),
  ...family('', 'Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash - Semicolon Quote'),
  ...family('', 'Backquote Comma Period Slash - F1 F2 F3 F4 - - F7 F8 F9 - - - - - -'),
  ...family('', 'Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp -'),
  ...family('Numpad', 'Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0'),
];

/** @param {string} code @returns {number} 0 for a key that is not the game's. */
function placeOf(code) {
  return places.includes(code) ? places.indexOf(code) + 4 : 0;
}

/** @param {KeyboardEvent | MouseEvent} event @returns {number} SDL's bits. */
function modifiersOf(event) {
  return (event.shiftKey ? 0x1 : 0) | (event.ctrlKey ? 0x40 : 0) | (event.altKey ? 0x100 : 0) | (event.metaKey ? 0x400 : 0);
}

/** @param {KeyboardEvent} event @returns {string} As a layout without Latin letters has them for shortcuts. */
function letterOf(event) {
  return (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
}

/** Ctrl+V is the browser's too, which answers it with a paste event. @param {KeyboardEvent} event @returns {boolean} */
function isForGame(event) {
  if (placeOf(event.code || event.key) === 0 || event.isComposing || event.keyCode === 229) return false;
  if (event.altKey) return event.key === 'Enter';
  const stepsOrLeaves = /^(Key|Arrow)/.test(event.code) && !event.ctrlKey && !event.metaKey;
  if (fieldInUse()?.inputMode === 'numeric' && stepsOrLeaves) return true;
  if (fieldInUse()) return /^(Enter|Escape|Tab|ArrowUp|ArrowDown|F\d)$/.test(event.key);
  return !(event.ctrlKey || event.metaKey) || event.key.startsWith('Arrow') || ['z', 'c'].includes(letterOf(event));
}

/** A screen reader's focus can rest where the game's cannot, as on a closed section. @param {KeyboardEvent} event @returns {HTMLElement | null} */
function controlPressedBy({ key, altKey, target }) {
  const isApart = target instanceof HTMLElement && target.matches('[data-command]:not([data-focus])');
  return isApart && !altKey && [' ', 'Enter'].includes(key) ? target : null;
}

/** @param {Game} game */
export function connect(game) {
  const sendKey = (/** @type {KeyboardEvent} */ event) => {
    if (!isForGame(event)) return;
    event.preventDefault();
    const control = controlPressedBy(event);
    if (!event.repeat) control?.click();
    // Only after opening a section does the key go on to the game, which takes the focus into it.
    if (control && !control.hasAttribute('aria-current')) return;
    const letter = letterOf(event).length === 1 ? letterOf(event).charCodeAt(0) : 0;
    game.key(placeOf(event.code || event.key), letter, modifiersOf(event), true, event.repeat);
    stepNow();
  };
  addEventListener('keydown', sendKey);

  // A click with Shift or Ctrl means something else, so SDL must know of them before it gets the click.
  const sendModifiers = (/** @type {MouseEvent} */ event) => game.key(0, 0, modifiersOf(event), false, false);
  addEventListener('mousedown', sendModifiers, { capture: true });
  addEventListener('wheel', sendModifiers, { capture: true, passive: true });

  const sendFingers = (/** @type {TouchEvent} */ event) => {
    if (event.target !== canvas) return;
    event.stopPropagation();
    const isBrowsers = mayMagnify() && event.type !== 'touchend';
    if (event.cancelable && !isBrowsers) event.preventDefault(); // Or a click would follow.
    const isPinch = isBrowsers && event.touches.length > 1;
    const box = canvas.getBoundingClientRect();
    const age = Math.max(0, Math.round(performance.now() - event.timeStamp));
    for (const { identifier, clientX, clientY } of isPinch ? event.touches : event.changedTouches) {
      game.finger(isPinch ? 'touchcancel' : event.type, identifier | 0, (clientX - box.left) / box.width, (clientY - box.top) / box.height, age);
    }
    if (event.type === 'touchend') stepNow();
    else requestFrame();
  };
  for (const type of /** @type {const} */ (['touchstart', 'touchmove', 'touchend', 'touchcancel'])) {
    addEventListener(type, sendFingers, { capture: true, passive: false });
  }
}

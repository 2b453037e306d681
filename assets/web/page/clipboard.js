// @ts-check

import { stepNow } from './loop.js';
import { fieldInUse } from './typing.js';

/** @type {Game} */
let game;

/** @param {Game} started */
export function connect(started) {
  game = started;
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (fieldInUse() && !game.hasChallenge(text)) return; // A challenge is longer than a field.
    event.preventDefault();
    game.paste(text);
    stepNow();
  });
}

/** The old way, which works without HTTPS. @param {string} text */
function copyByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  addEventListener('copy', fill);
  document.execCommand('copy');
  removeEventListener('copy', fill);
}

/** @param {string} text */
export function copy(text) {
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(() => copyByCommand(text));
  else copyByCommand(text);
}

/** Opens the system's share sheet. @param {string} text @returns {boolean} Whether there is one. */
export function share(text) {
  if (!navigator.share) return false;
  navigator.share({ text }).catch((/** @type {Error} */ error) => {
    if (error.name !== 'AbortError') copy(text);
  });
  return true;
}

export function askToPaste() {
  const reading = navigator.clipboard?.readText?.() ?? Promise.reject(new Error('no clipboard'));
  reading.then((text) => game.paste(text), () => game.refusePaste()).then(stepNow);
}

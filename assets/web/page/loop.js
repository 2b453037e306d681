// @ts-check
// Gives the game a step when something has happened or is due, and none while it is idle or hidden.

import { showText } from './screen.js';
import { sentence } from './sentences.js';

/** @type {Game | undefined} */
let game;
let frame = 0;
let timer = 0;
// Unlike a timer, a message comes without delay, and also to a hidden page.
const tasks = new MessageChannel();

/** @param {Game} started */
export function connect(started) {
  game = started;
  tasks.port1.onmessage = () => guarded(() => game?.runOldestTask());
  // SDL has queued these by the time that they reach the window.
  for (const type of ['mousedown', 'mouseup']) addEventListener(type, stepNow);
  for (const type of ['mousemove', 'mouseout', 'wheel', 'focus', 'blur', 'gamepadconnected', 'gamepaddisconnected']) {
    addEventListener(type, requestFrame, { passive: true });
  }
  document.addEventListener('visibilitychange', () => (document.hidden ? game?.hide() : requestFrame()));
}

/** A game that has crashed gets no more steps, so that it cannot spoil what is stored. @param {() => void} call */
function guarded(call) {
  try {
    call();
  } catch (error) {
    game = undefined;
    showText(`${sentence('failed')}\n\n${error}`);
    throw error;
  }
}

/** For a key or a press: a browser allows the clipboard, the keyboard and fullscreen only while it handles one. */
export function stepNow() {
  cancelAnimationFrame(frame);
  clearTimeout(timer);
  frame = 0;
  guarded(() => {
    const wait = game?.step() ?? -1;
    if (wait > 16) timer = setTimeout(requestFrame, wait);
    else if (wait >= 0) requestFrame();
  });
}

export function requestFrame() {
  if (frame === 0) frame = requestAnimationFrame(stepNow);
}

/** Those that are asked for before the start wait in the channel. */
export function requestTask() {
  tasks.port2.postMessage(null);
}

/** @returns {boolean} */
export function hasPad() {
  try {
    return navigator.getGamepads().some((pad) => pad !== null);
  } catch {
    return false; // Plain HTTP has no such function, and a frame may be forbidden to call it.
  }
}

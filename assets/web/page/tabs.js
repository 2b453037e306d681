// @ts-check
// Keeps two tabs from playing the same stored game: a note for each game in play names the tab that has it.

import { noteBegun } from './address.js';
import * as notes from './notes.js';

const thisTab = `minesweeper-tab-${notes.uniqueName()}`;
const rollCall = new BroadcastChannel('minesweeper-tabs');
/** @type {Map<number, string>} */
const claims = new Map();
let count = 0;

/** Locks need HTTPS. Without them a tab counts as open only if it answers. @returns {Promise<unknown[]>} */
async function openTabs() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  if (locks) return (locks.held ?? []).map((lock) => lock.name);
  /** @type {unknown[]} */
  const answers = [];
  rollCall.addEventListener('message', (event) => answers.push(event.data));
  rollCall.postMessage('who');
  await new Promise((done) => setTimeout(done, 500));
  return answers;
}

/** Takes the games of crashed tabs back. */
export async function join() {
  rollCall.addEventListener('message', (event) => {
    if (event.data === 'who') rollCall.postMessage(thisTab);
  });
  await new Promise((isHeld) => {
    const holdForever = () => new Promise(() => isHeld(true));
    (navigator.locks?.request(thisTab, holdForever) ?? Promise.reject(new Error('no locks'))).catch(isHeld);
  });
  const claimed = notes.namesFrom('game.');
  const open = claimed.length > 0 ? await openTabs() : [];
  for (const note of claimed) {
    if (!open.includes(notes.read(note))) notes.remove(note);
  }
}

/** @param {string} key @returns {number | null} Null if the game is taken. */
export function claim(key) {
  const note = `game.${key}`;
  if (notes.read(note) !== null) return null;
  notes.write(note, thisTab);
  claims.set(++count, note);
  noteBegun();
  return count;
}

/** @param {number} number */
export function release(number) {
  const note = claims.get(number);
  claims.delete(number);
  if (note && notes.read(note) === thisTab) notes.remove(note);
}

export function leave() {
  for (const number of [...claims.keys()]) release(number);
}

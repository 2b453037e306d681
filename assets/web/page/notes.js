// @ts-check
// The browser's local storage, which answers at once and is shared by the tabs. Where it is refused or full, notes are
// simply not kept.

const prefix = 'minesweeper.';

/** @template T @param {(notes: Storage) => T} use @returns {T | null} */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @param {string} name @returns {string | null} */
export const read = (name) => attempt((notes) => notes.getItem(prefix + name));

/** @param {string} name @param {string} text */
export const write = (name, text) => attempt((notes) => notes.setItem(prefix + name, text));

/** @param {string} name */
export const remove = (name) => attempt((notes) => notes.removeItem(prefix + name));

/** @param {string} start @returns {string[]} */
export function namesFrom(start) {
  const keys = attempt((notes) => Object.keys(notes)) ?? [];
  return keys.filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length));
}

/** @returns {string} One that no other tab will draw. */
export const uniqueName = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

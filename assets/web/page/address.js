// @ts-check
// The address's query, which is the game's flags, and the browser's Back.

import { stepNow } from './loop.js';

let hasBegun = false;
let hasPage = false;

/** The game passes over the names that it does not know. @returns {string[]} */
export function flags() {
  const query = new URLSearchParams(location.search.replaceAll('&amp;', '&')); // As it is copied from a page's source.
  const asked = [...query].filter(([name]) => /^\w[\w-]*$/.test(name));
  // A reload goes on with the game that the address began.
  const kept = history.state?.hasBegun ? asked.filter(([name]) => name === 'lang') : asked;
  const withValues = kept.filter(([, value]) => value !== '').map(([name, value]) => `--${name}=${value}`);
  // These go last, or one that lacks its value would take the next flag for it.
  const bare = kept.filter(([, value]) => value === '').map(([name]) => `--${name}`);
  return [...withValues, ...bare];
}

export function noteBegun() {
  hasBegun = true;
  if (!history.state?.hasBegun) history.replaceState({ ...history.state, hasBegun }, '');
}

/** While a page covers the board, the history has an entry more, for Back to take. @param {boolean} isUp */
export function setHasPage(isUp) {
  hasPage = isUp;
  // Before the first press, Back must still leave the site.
  const mayAdd = navigator.userActivation?.hasBeenActive ?? true;
  if (hasPage && mayAdd && !history.state?.isExtra) history.pushState({ ...history.state, isExtra: true }, '');
}

/** @param {Game} game */
export function connect(game) {
  addEventListener('popstate', () => {
    if (history.state?.isExtra) return; // That was Forward.
    if (hasBegun) noteBegun();
    if (!hasPage) return history.back(); // The page was closed in another way, and left its entry.
    game.goBack();
    stepNow();
  });
}

/** @param {string} code @returns {string} */
export function linkTo(code) {
  // Chat programs end a link at some punctuation, so all of it is encoded.
  return `${location.origin}${location.pathname}?board=${encodeURIComponent(code)}`;
}

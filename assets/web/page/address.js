// @ts-check
// The address's query, which is the game's flags; its fragment, which may hold a challenge; and the browser's Back.

import { stepNow } from './loop.js';

let hasBegun = false;
let hasPage = false;

const hasChallenge = () => location.hash.startsWith('#c=');

/** The game passes over the names that it does not know. @returns {string[]} */
export function flags() {
  const query = new URLSearchParams(location.search.replaceAll('&amp;', '&')); // As it is copied from a page's source.
  const asked = [...query].filter(([name]) => /^\w[\w-]*$/.test(name));
  // A reload goes on with the game that the address began.
  const kept = history.state?.hasBegun ? asked.filter(([name]) => name === 'lang') : asked;
  const withValues = kept.filter(([, value]) => value !== '').map(([name, value]) => `--${name}=${value}`);
  // These go last, or one that lacks its value would take the next flag for it.
  const bare = kept.filter(([, value]) => value === '').map(([name]) => `--${name}`);
  // A fragment that is cut off after its name is still a challenge, and gets the message for that.
  return hasChallenge() ? [...withValues.filter((flag) => flag.startsWith('--lang=')), `--c=${location.hash.slice(3)} `] : [...withValues, ...bare];
}

export function noteBegun() {
  hasBegun = true;
  if (!history.state?.hasBegun) history.replaceState({ ...history.state, hasBegun }, '');
}

/** While a page covers the board, the history has an entry more, for Back to take. @param {boolean} isUp */
export function setHasPage(isUp) {
  hasPage = isUp;
  // Once a challenge has been started or closed, a reload goes on with the game.
  if (!hasPage && hasChallenge()) history.replaceState(history.state, '', location.pathname + location.search);
  // Before the first press, Back must still leave the site.
  const mayAdd = navigator.userActivation?.hasBeenActive ?? true;
  if (hasPage && mayAdd && !history.state?.isExtra) history.pushState({ ...history.state, isExtra: true }, '');
}

/** @param {Game} game */
export function connect(game) {
  addEventListener('popstate', () => {
    if (history.state?.isExtra) return; // That was Forward.
    if (!history.state && hasChallenge()) { // A link was opened in this very tab.
      noteBegun();
      game.paste(location.href);
      return stepNow();
    }
    if (hasBegun) noteBegun();
    if (!hasPage) return history.back(); // The page was closed in another way, and left its entry.
    game.goBack();
    stepNow();
  });
}

/** @returns {string} */
export const site = () => location.origin + location.pathname;

// @ts-check
// The address's query, which is the game's flags.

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
  if (!history.state?.hasBegun) history.replaceState({ hasBegun: true }, '');
}

/** @param {string} code @returns {string} */
export function linkTo(code) {
  // Chat programs end a link at some punctuation, so all of it is encoded.
  return `${location.origin}${location.pathname}?board=${encodeURIComponent(code)}`;
}

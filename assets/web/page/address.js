// @ts-check
// The address's query, which is the game's flags.

/** Sites add these to the links that are posted on them. */
const tracking = /^(utm_\w+|fbclid|gclid|igshid|msclkid|ref)$/;

/** @returns {string[]} */
export function flags() {
  const asked = [...new URLSearchParams(location.search)].filter(([name]) => name !== '' && !tracking.test(name));
  // A reload goes on with the game that the address began.
  const kept = history.state?.hasBegun ? asked.filter(([name]) => name === 'lang') : asked;
  return kept.map(([name, value]) => (value === '' ? `--${name}` : `--${name}=${value}`));
}

export function noteBegun() {
  if (!history.state?.hasBegun) history.replaceState({ hasBegun: true }, '');
}

/** @param {string} code @returns {string} */
export function linkTo(code) {
  // Chat programs end a link at some punctuation, so all of it is encoded.
  return `${location.origin}${location.pathname}?board=${encodeURIComponent(code)}`;
}

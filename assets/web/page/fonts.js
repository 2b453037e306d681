// @ts-check
// Puts fonts into the game's file system: a few at the start, and the others when a character needs one.

import { requestFrame } from './loop.js';

/**
 * @typedef {object} Font
 * @property {string} file
 * @property {string} family
 * @property {'regular' | 'bold' | 'any'} weight
 * @property {boolean} atStart
 * @property {number[]} ranges Firsts and lasts in turn.
 * @property {Promise<void>} [fetching]
 * @property {Uint8Array} [bytes]
 * @property {boolean} [hasFailed]
 */

/** @type {Font[]} */
let fonts = [];
/** @type {Game} */
let game;

/** @param {string} name @returns {Promise<Response>} */
async function fetchFile(name) {
  const response = await fetch(new URL(`fonts/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {Font} font */
async function fetchFont(font) {
  font.bytes = new Uint8Array(await (await fetchFile(font.file)).arrayBuffer());
}

/** @param {Font} font */
function install(font) {
  if (font.bytes) game.FS.writeFile(`/fonts/${font.file}`, font.bytes);
}

export async function fetchFirst() {
  fonts = await (await fetchFile('fonts.json')).json();
  await Promise.all(fonts.filter((font) => font.atStart).map(fetchFont));
}

/** @param {Game} loaded */
export function connect(loaded) {
  game = loaded;
  game.FS.mkdirTree('/fonts');
  fonts.forEach(install);
  addEventListener('online', () => {
    for (const font of fonts.filter((each) => each.hasFailed)) Object.assign(font, { hasFailed: false, fetching: undefined });
    showNewFont();
  });
}

function showNewFont() {
  if (!game.hasStarted()) return;
  game.useNewFont();
  requestFrame();
}

/** @param {number} character @param {Font['weight']} weight @param {string[]} preferred @returns {Font | undefined} */
function fontFor(character, weight, preferred = []) {
  const has = (/** @type {number[]} */ ranges) =>
    ranges.some((first, at) => at % 2 === 0 && first <= character && character <= ranges[at + 1]);
  const fitting = fonts.filter((font) => !font.hasFailed && [weight, 'any'].includes(font.weight) && has(font.ranges));
  return fitting.find((font) => preferred.includes(font.family)) ?? fitting[0];
}

/** @param {number} character @param {boolean} isBold @param {string[]} preferred Families. @returns {string} Empty while there is none. */
export function fileFor(character, isBold, preferred) {
  const font = fontFor(character, isBold ? 'bold' : 'regular', preferred);
  if (!font) return '';
  if (font.bytes) return `/fonts/${font.file}`;
  font.fetching ??= fetchFont(font).then(() => install(font), () => void (font.hasFailed = true)).then(showNewFont);
  return '';
}

/** @param {number} character @returns {boolean} */
export function canFetch(character) {
  return fontFor(character, 'regular') !== undefined;
}

/** Waits for those that have been asked for. */
export async function arrived() {
  await Promise.all(fonts.map((font) => font.fetching));
}

/** Lets the service worker keep those that were fetched before it was there. */
export async function fetchAgain() {
  await Promise.all(fonts.filter((font) => font.fetching).map((font) => fetchFile(font.file)));
}

// @ts-check
// The canvas that fills the page, and the cover that lies over it while there is no game to show.

import { requestFrame, stepNow } from './loop.js';
import { sentence } from './sentences.js';

/** @param {string} id @returns {HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));
/** In the screen's own pixels. */
export const size = roundedSize();
let wantsFullscreen = false;

/** @returns {{width: number, height: number}} */
function roundedSize() {
  const box = canvas.getBoundingClientRect();
  const pixels = (/** @type {number} */ length) => Math.max(1, Math.round(length * devicePixelRatio));
  return { width: pixels(box.width), height: pixels(box.height) };
}

/** @param {Game} game */
export function connect(game) {
  const fit = (/** @type {ResizeObserverSize | undefined} */ exact) => {
    const now = roundedSize();
    // The browser's own count is the sharp one, but it is wrong where a pixel ratio is emulated.
    if (exact && Math.abs(exact.inlineSize - now.width) <= 1 && exact.inlineSize * exact.blockSize > 0) {
      Object.assign(now, { width: exact.inlineSize, height: exact.blockSize });
    }
    if (now.width === size.width && now.height === size.height) return;
    Object.assign(size, now);
    game.resize(size.width, size.height);
    stepNow();
  };
  const observer = new ResizeObserver(([entry]) => fit(entry.devicePixelContentBoxSize?.[0]));
  const countsPixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
  observer.observe(canvas, { box: countsPixels ? 'device-pixel-content-box' : 'content-box' });
  const followRatio = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
    fit(undefined);
    followRatio();
  }, { once: true });
  followRatio();

  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // Nothing is lost by a reload, and it is the one way to get all textures back.
  canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
  canvas.addEventListener('webglcontextrestored', () => location.reload());

  document.addEventListener('fullscreenchange', () => {
    if (document.fullscreenElement) return;
    game.leaveFullscreen();
    requestFrame();
  });
  // At the start there was no press yet, without which a browser refuses.
  for (const type of ['pointerup', 'keyup']) addEventListener(type, () => setFullscreen(wantsFullscreen));
}

/** @param {boolean} isWanted */
export function setFullscreen(isWanted) {
  wantsFullscreen = isWanted;
  if (!document.fullscreenEnabled || isWanted === Boolean(document.fullscreenElement)) return;
  (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

/** On a menu a pinch is the browser's, and stays so until it is undone. On a board it is the game's. @returns {boolean} */
export function mayMagnify() {
  return Boolean(element('board').hidden) || (visualViewport?.scale ?? 1) > 1;
}

/** @returns {boolean} */
export function isTouchExpected() {
  return matchMedia('(pointer: coarse)').matches;
}

/** @returns {boolean} */
export function prefersReducedMotion() {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** WebGL that is only emulated is slower than the game's own drawing in software. @returns {boolean} */
export function hasGraphicsCard() {
  const probe = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!probe) return false;
  const details = probe.getExtension('WEBGL_debug_renderer_info');
  const name = probe.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER);
  probe.getExtension('WEBGL_lose_context')?.loseContext();
  return !/SwiftShader|llvmpipe/.test(name);
}

/**
 * Shows a part of a frame that was drawn in software.
 * @param {Uint8Array} bytes @param {number} pitch
 * @param {number} x @param {number} y @param {number} width @param {number} height
 */
export function paint(bytes, pitch, x, y, width, height) {
  const from = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const image = new ImageData(width, height);
  const to = new Int32Array(image.data.buffer);
  const opaque = 0xff << 24;
  for (let row = 0, at = 0; row < height; ++row) {
    const start = (y + row) * (pitch / 4) + x;
    for (let column = 0; column < width; ++column) to[at++] = from[start + column] | opaque;
  }
  canvas.getContext('2d', { alpha: false })?.putImageData(image, x, y);
}

export function vibrate() {
  navigator.vibrate?.(20); // Safari has none.
}

/** @param {number} bytes */
export function addProgress(bytes) {
  /** @type {HTMLProgressElement} */ (element('progress')).value += bytes;
}

export function uncover() {
  element('mirror').hidden = false;
  element('cover').hidden = true;
}

/** @param {string} text */
export function showSentence(text) {
  element('text').textContent = text;
  element('text').hidden = false;
  element('progress').hidden = true;
  element('cover').hidden = false;
  element('mirror').hidden = true;
}

/** With a link to the game, without the address's query. @param {string} text */
export function showText(text) {
  showSentence(text.replace(/^minesweeper: (.)/, (_, first) => first.toUpperCase()));
  element('text').classList.toggle('prose', !text.trim().includes('\n'));
  addEventListener('hashchange', () => location.reload()); // The whole link has come after a broken one.
  element('play').textContent = sentence('play');
  element('play').hidden = false;
}

// @ts-check
// The board as a grid in the document. The game says what each cell is called.

import { stepNow } from './loop.js';

const grid = /** @type {HTMLElement} */ (document.getElementById('board'));
let placed = '';
let emptyRow = '';

/** @param {number} column @param {number} row @returns {HTMLElement | undefined} */
export function cellAt(column, row) {
  return /** @type {HTMLElement | undefined} */ (grid.children[row]?.children[column]);
}

/** @param {EventTarget | null} target @returns {[number, number] | null} */
function placeOf(target) {
  const row = target instanceof HTMLElement ? target.parentElement : null;
  if (!row || row.parentElement !== grid) return null;
  return [[...row.children].indexOf(/** @type {HTMLElement} */ (target)), [...grid.children].indexOf(row)];
}

/** A hidden board has no cells. @param {number} width @param {string} name */
export function reset(width, name) {
  grid.hidden = width === 0;
  grid.setAttribute('aria-label', name);
  grid.replaceChildren();
  emptyRow = `<div role="row">${'<div role="gridcell" tabindex="-1"></div>'.repeat(width)}</div>`;
}

/** In the screen's pixels. @param {number} x @param {number} y @param {number} size @param {boolean} isTurned */
export function place(x, y, size, isTurned) {
  const [left, top, side] = [x, y, size].map((pixels) => `${pixels / devicePixelRatio}px`);
  const style = `left: ${left}; top: ${top}; --side: ${side}; --rows: ${isTurned ? 'row' : 'column'}; --cells: ${isTurned ? 'column' : 'row'}`;
  if (style !== placed) grid.style.cssText = placed = style;
}

/** The first labels come in reading order, and make the rows. @param {number} column @param {number} row @param {string} text */
export function label(column, row, text) {
  if (row === grid.children.length) grid.insertAdjacentHTML('beforeend', emptyRow);
  cellAt(column, row)?.setAttribute('aria-label', text);
}

/** No pointer reaches the grid, so these events come from a screen reader. @param {Game} game @param {() => boolean} isOwnFocus */
export function connect(game, isOwnFocus) {
  for (const type of ['click', 'contextmenu', 'focusin']) {
    grid.addEventListener(type, (event) => {
      const cell = placeOf(event.target);
      if (!cell || isOwnFocus()) return;
      event.preventDefault();
      if (type === 'focusin') game.moveCursor(...cell);
      else game.clickCell(...cell, type === 'contextmenu');
      stepNow();
    });
  }
}

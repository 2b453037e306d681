// The page as a screen reader meets it.

import assert from 'node:assert/strict';
import axe from 'axe-core';
import { boardOf, desktop, eventually, webTest } from './player.js';

const focusOf = (tab) => tab.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const hears = (tab, pattern) => eventually(async () => assert.match(await tab.page.getByRole('log').textContent(), pattern));
/** A screen reader's press is an event on the element, with no pointer. */
const activate = (tab, label) => tab.control(label).dispatchEvent('click');

webTest('the board is a grid that follows the keys, says what a move did, and tells nothing while paused', desktop, async ({ open }) => {
  const board = boardOf('--difficulty', 'beginner', '--seed', '7');
  const tab = await open('?difficulty=beginner&seed=7');
  assert.equal(await tab.page.getByRole('gridcell', { name: /is covered\.$/ }).count(), 81);
  assert.equal(await focusOf(tab), 'row 5 column 5 is covered.');
  await tab.press('Space');
  await hears(tab, /Opened \d+ cells/);
  await tab.press('Tab');
  assert.match(await focusOf(tab), /is a \d\. It needs \d more mine/);
  await tab.press('l');
  await hears(tab, /Covered: /);
  await tab.press('i');
  await hears(tab, /10 left/);

  const [x, y] = board.mines[0];
  const mine = tab.page.getByRole('gridcell', { name: `row ${y + 1} column ${x + 1} ` });
  const [box, drawn] = [await mine.boundingBox(), await tab.placeOf([x, y])];
  assert.ok(Math.hypot(box.x + box.width / 2 - drawn.x, box.y + box.height / 2 - drawn.y) < 1);
  await tab.page.evaluate(() => {
    window.touched = [];
    new MutationObserver((changes) => touched.push(...changes.map(({ target }) => target.ariaLabel)))
      .observe(document.getElementById('board'), { subtree: true, childList: true, attributeFilter: ['aria-label'] });
  });
  await mine.dispatchEvent('contextmenu');
  await hears(tab, /Flagged .*9 left/);
  for (const label of await tab.page.evaluate(() => window.touched)) {
    const [row, column] = label.match(/\d+/g).map((number) => number - 1);
    assert.ok(Math.abs(column - x) <= 1 && Math.abs(row - y) <= 1, label);
  }

  await tab.press('p');
  assert.equal(await tab.page.getByRole('gridcell').count(), 0);
  assert.doesNotMatch(await tab.page.locator('#mirror').innerHTML(), /row \d/);
  assert.match(await focusOf(tab), /Resume/);
});

webTest('a hint says where its numbers are, and M goes to them', desktop, async ({ open }) => {
  const tab = await open('?puzzle=4-1');
  await tab.press('h', 'h');
  await hears(tab, /Number A is at row \d column \d/);
  await tab.press('m');
  assert.match(await focusOf(tab), /Number [A-Z]\.$/);
});

webTest("a reader's focus and presses are the game's, fields are inputs, and the page has its language", desktop, async ({ open }) => {
  const tab = await open();
  await tab.control('Settings').focus();
  await tab.press('Enter');
  const animations = tab.page.getByRole('switch', { name: 'Animations' });
  await animations.focus();
  await tab.press('Enter');
  assert.equal(await animations.getAttribute('aria-checked'), 'false');

  await tab.control('Your name').focus();
  await tab.page.keyboard.type('An <b>');
  await tab.press('Home', 'ArrowRight', 'n', 'Tab');
  await activate(tab, 'Play');
  await activate(tab, 'Settings');
  assert.equal(await tab.control('Your name').inputValue(), 'Ann <b>');
  assert.equal(await (await open('?lang=zh_TW')).page.locator('html').getAttribute('lang'), 'zh-TW');
});

webTest('a number field selects and edits as an input does, and a name stops at its limit', desktop, async ({ open }) => {
  const tab = await open();
  await tab.choose('More', 'Custom');
  await tab.control('Height').focus();
  await tab.press('1', '4', 'Control+a', '6', 'ArrowRight');
  assert.equal(await tab.control('Height').inputValue(), '7');
  await tab.press('Enter');
  await tab.hasTitle(/×7/);

  await tab.press('Escape');
  await tab.openSettings();
  await tab.choose('Your name');
  await tab.page.keyboard.type('n'.repeat(35));
  assert.equal(await tab.control('Your name').inputValue(), 'n'.repeat(32));
});

webTest('a held Enter does not answer the question that it has raised', desktop, async ({ open }) => {
  const tab = await open('?difficulty=expert&rules=no-guess');
  await tab.press('Space');
  await tab.shows('position', /0/);
  await tab.control('Hint').focus();
  for (let count = 0; count < 3; ++count) await tab.page.keyboard.down('Enter');
  await tab.says(/again for a hint/);
  assert.doesNotMatch(await tab.text(), /Assisted/);
});

webTest('axe finds no violation on a tour of the screens', desktop, async ({ open }) => {
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.page.evaluate(axe.source);
  const found = [];
  const check = async (screen) => {
    await tab.screen();
    const { violations } = await tab.page.evaluate(() => axe.run());
    found.push(...violations.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html.slice(0, 200)}`));
  };
  // A step is a control to press, or in brackets a key.
  const tour = async (...steps) => {
    for (const step of steps) {
      await (step.startsWith('[') ? tab.press(step.slice(1, -1)) : activate(tab, step));
      await check(step);
    }
  };
  await check('a fresh board');
  await tab.win(boardOf('--difficulty', 'beginner', '--seed', '7'));
  await tour('Figures', 'Watch the perfect game', '[Escape]', 'Where your clicks went', '[Escape]');
  await tour('Details', 'Code', '[Escape]', 'Save as', '[Escape]', 'Watch', '[Escape]', 'Review', '[Escape]', 'Race', '[Space]', '[h]', '[h]', '[p]', '[Escape]');
  await tour('[F1]', 'Progress', 'History', 'Settings', 'Theme', '[Escape]', 'Keys', '[Escape]', 'For speed', '[Escape]', 'Play', 'More', 'Custom', '[Escape]');
  await tour('[F1]', 'Puzzles', 'Start', '[h]', '[h]', '[F1]', 'Learn', 'Analyse', '[F1]', 'Learn', 'Numbers', '[F1]', 'Learn', 'Practice');
  assert.deepEqual(found, []);
});

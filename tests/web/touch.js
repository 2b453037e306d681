import assert from 'node:assert/strict';
import { boardOf, eventually, phone, webTest } from './player.js';

webTest('taps win a game, a long press flags, and so does a tap in flag mode', phone, async ({ open, profile }) => {
  const board = boardOf('--difficulty', 'beginner', '--seed', '7');
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.shows('footer', /^Tap/);
  await tab.tap(board.start);

  const browser = await profile.newCDPSession(tab.page);
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await tab.placeOf(board.mines[0])] });
  await tab.hasTitle(/9 left$/);
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  assert.equal(await tab.tile(board.mines[0]), 'F');

  await tab.page.touchscreen.tap(335, 615);
  await tab.tap(board.mines[1]);
  await tab.hasTitle(/8 left$/);
  await tab.page.touchscreen.tap(335, 615);
  await tab.win(board, (cell) => tab.tap(cell));
});

webTest('Expert is turned, and no pinch, pan or cancelled touch reveals', phone, async ({ open }) => {
  const tab = await open('?difficulty=expert&seed=3');
  const fitted = await tab.screen();
  assert.ok(fitted.isTurned);
  const [left, right] = [{ x: 150, y: 300 }, { x: 210, y: 300, id: 1 }];
  const wide = [{ ...left, x: 120 }, { ...right, x: 240 }];
  await tab.touch(['touchstart', left, right], ['touchmove', ...wide], ['touchend', ...wide]);
  const zoomed = await tab.screen();
  assert.equal(zoomed.firstCell[2], 2 * fitted.firstCell[2]);
  await tab.touch(['touchstart', left], ['touchmove', { x: 150, y: 340 }], ['touchend', { x: 150, y: 340 }]);
  await tab.touch(['touchstart', left], ['touchcancel', left]);
  const panned = await tab.screen();
  assert.equal(panned.firstCell[1], zoomed.firstCell[1] + 80);
  assert.equal(panned.position, fitted.position);
  await tab.tap([15, 8]);
  assert.equal(await tab.tile([15, 8]), '0');
});

webTest('a tap on a field brings up the keyboard, whose text the game takes', phone, async ({ open }) => {
  const tab = await open();
  const keyboard = () => tab.page.evaluate(() => document.activeElement.inputMode);
  await tab.tapAt(await tab.placeOfItem('Settings'));
  assert.equal(await keyboard(), '');
  await tab.tapAt(await tab.swipeTo('Your name'));
  assert.equal(await keyboard(), 'text');

  await tab.tapAt(await tab.placeOfItem('Play'));
  assert.equal(await keyboard(), '');
  await tab.tapAt(await tab.swipeTo('More'));
  await tab.tapAt(await tab.placeOfItem('Custom'));
  assert.equal(await keyboard(), '');
  const { y } = await tab.placeOfItem('Width');
  await tab.tapAt({ x: 270, y });
  assert.equal(await keyboard(), 'numeric');
  await tab.press('End', 'Backspace', 'Backspace');
  await tab.page.keyboard.insertText('17');
  await tab.press('Enter');
  await eventually(async () => assert.match(await tab.page.title(), /17×/));
});

webTest('the second tap of a double tap on Resume opens no cell', phone, async ({ open }) => {
  const tab = await open('?difficulty=intermediate&seed=5');
  await tab.tap([8, 8]);
  await tab.press('p');
  const { position } = await tab.screen();
  const resume = await tab.placeOfItem('Resume');
  await tab.touch(['touchstart', resume], ['touchend', resume], ['touchstart', resume], ['touchend', resume]);
  await tab.shows('page', /^$/);
  assert.equal((await tab.screen()).position, position);
});

webTest("the browser's Back closes the page that is up, and a flag buzzes", phone, async ({ open, profile }) => {
  await profile.addInitScript(() => (Navigator.prototype.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)));
  const board = boardOf('--difficulty', 'beginner', '--seed', '7');
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.tap(board.start);
  await tab.page.touchscreen.tap(335, 615);
  await tab.tap(board.mines[0]);
  await eventually(async () => assert.equal(await tab.page.evaluate(() => window.buzzes), 1));

  await tab.press('Escape');
  await tab.tapAt(await tab.swipeTo('More'));
  for (const title of [/^Play$/, /^$/]) {
    await tab.page.waitForFunction(() => history.state?.isExtra, null, { polling: 50 });
    await tab.page.evaluate(() => history.back());
    await tab.shows('page', title);
  }
  assert.equal(await tab.tile(board.mines[0]), 'F');
});

// Stand-ins for what a phone does to a page. Its ways with storage are in storage.js.

import assert from 'node:assert/strict';
import { eventually, phone, webTest } from './player.js';

webTest('a page that was frozen and resumed plays on', phone, async ({ open, profile }) => {
  const tab = await open('?difficulty=intermediate&seed=5');
  await tab.tap([8, 8]);
  await tab.press('p');
  const { position } = await tab.screen();
  const browser = await profile.newCDPSession(tab.page);
  for (const state of ['frozen', 'active']) await browser.send('Page.setWebLifecycleState', { state });
  await tab.tapAt(await tab.placeOfItem('Resume'));
  await tab.shows('page', /^$/);
  assert.equal((await tab.screen()).position, position);
});

webTest('a pinch magnifies a menu, but on a board it zooms the cells', phone, async ({ open, profile }) => {
  const scaleAfterPinch = async (query) => {
    const { page } = await open(query);
    const browser = await profile.newCDPSession(page);
    for (const [type, reach] of [['touchStart', 20], ['touchMove', 50], ['touchMove', 80], ['touchMove', 110], ['touchEnd']]) {
      const touchPoints = reach ? [-1, 1].map((side) => ({ x: 180 + side * reach, y: 320 })) : [];
      await browser.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return page.evaluate(() => visualViewport.scale);
  };
  assert.ok(await scaleAfterPinch() > 1.2);
  assert.equal(await scaleAfterPinch('?difficulty=intermediate'), 1);
});

webTest('a game goes on after its WebGL context was lost', phone, async ({ open, profile }) => {
  await profile.addInitScript(() => {
    // The emulated card passes for a real one, which the game draws with.
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    };
    const { getParameter } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getParameter = function (name) {
      return name === 0x9246 ? 'A card' : getParameter.call(this, name);
    };
  });
  const tab = await open('?difficulty=intermediate&seed=5');
  await tab.tap([8, 8]);
  await tab.shows('position', /0/);
  const { position } = await tab.screen();
  await Promise.all([tab.page.waitForEvent('load'), tab.page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    const card = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
    canvas.addEventListener('webglcontextlost', () => setTimeout(() => card.restoreContext()));
    card.loseContext();
  })]);
  assert.equal((await (await tab.ready()).screen()).position, position);
});

webTest("a field keeps a reader's focus, and covers nothing once it is scrolled away", phone, async ({ open }) => {
  const tab = await open();
  await tab.tapAt(await tab.placeOfItem('Settings'));
  const name = tab.control('Your name');
  await name.focus();
  await tab.page.keyboard.insertText('Ann');
  assert.equal(await name.inputValue(), 'Ann');
  const [from, to] = [{ x: 40, y: 150 }, { x: 40, y: 450 }];
  await tab.touch(['touchstart', from], ['touchmove', to], ['touchend', to]);
  await eventually(async () => assert.equal(await name.evaluate((field) => getComputedStyle(field).pointerEvents), 'none'));
});

webTest('a field stays in sight, and keeps the focus, when the keyboard shrinks the view', phone, async ({ open }) => {
  const tab = await open();
  await tab.tapAt(await tab.placeOfItem('Settings'));
  await tab.tapAt(await tab.swipeTo('Your name'));
  await tab.page.setViewportSize({ width: 360, height: 340 });
  await eventually(async () => {
    const { y } = await tab.placeOfItem('Your name');
    assert.ok(y > 0 && y < 320, `the field is at ${y}`);
  });
  await tab.page.keyboard.insertText('王');
  assert.equal(await tab.control('Your name').inputValue(), '王');
});

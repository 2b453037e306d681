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

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { boardOf, cli, desktop, eventually, historyIn, webTest } from './player.js';

const beginner = (seed) => boardOf('--difficulty', 'beginner', '--seed', seed);

webTest('a reload and a closed tab keep the game, to the last move', desktop, async ({ open }) => {
  const board = beginner('7');
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.click(board.start);
  await tab.page.waitForFunction(() => history.state?.hasBegun, null, { polling: 50 });
  await tab.click(board.mines[0], { button: 'right' });
  const { position } = await tab.screen();
  await tab.reload();
  await tab.hasTitle(/paused$/);
  assert.equal((await tab.screen()).position, position);

  await tab.press('p');
  await tab.click(board.mines[1], { button: 'right' });
  await Promise.all([tab.page.waitForEvent('close'), tab.page.close({ runBeforeUnload: true })]);
  await eventually(async () => {
    const next = await open();
    const flags = (await next.screen()).position.match(/F/g);
    await next.page.close();
    assert.equal(flags?.length, 2);
  });
});

for (const hasLocks of [true, false]) {
  webTest(`two tabs keep each other's games, ${hasLocks ? 'with' : 'without'} HTTPS's locks`, desktop, async ({ open, folder, profile }) => {
    if (!hasLocks) await profile.addInitScript(() => delete Navigator.prototype.locks);
    const first = await open('?difficulty=beginner&seed=7');
    await first.click(beginner('7').start);
    await first.page.waitForFunction(() => history.state?.hasBegun, null, { polling: 50 });
    const second = await open('?difficulty=beginner&seed=8');
    await second.click(beginner('8').start);
    await first.win(beginner('7'));
    await second.win(beginner('8'));
    await first.downloadData(folder);
    assert.deepEqual(historyIn(folder).map((game) => game.won), [true, true]);
  });
}

webTest('a second tab does not take the game that the first is playing', desktop, async ({ open, folder }) => {
  const first = await open('?difficulty=beginner&seed=7');
  await first.press('k');
  await first.downloadData(folder);
  assert.match(cli('current', '--data-dir', folder), /0/);
  const second = await open();
  await second.hasTitle(/10 left$/);
  assert.equal(await second.tile([4, 4]), '?');
});

webTest('play goes on, and says so, when storage is refused', desktop, async ({ open, profile }) => {
  await profile.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, { get() { throw new DOMException('denied', 'SecurityError'); } });
    }
  });
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.shows('notices', /store nothing/);
  await tab.win(beginner('7'));
});

webTest('full storage is told of, and the game is saved once there is room', desktop, async ({ open }) => {
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); };
  });
  await tab.press('k');
  await tab.shows('notices', /storage is full/);
  await tab.page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await tab.shows('notices', /^$/);
  await tab.reload();
  assert.equal(await tab.tile([4, 4]), '0');
});

webTest("the data file goes to the desktop and back, and a wrong one changes nothing", desktop, async ({ open, folder }) => {
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.win(beginner('7'));
  await tab.downloadData(folder);
  const [own] = historyIn(folder);
  const [replay, other, back] = ['game.evf', 'other', 'back'].map((name) => path.join(folder, name));
  cli('export', String(own.id), replay, '--data-dir', folder);
  cli('import', replay, '--data-dir', other);

  writeFileSync(path.join(folder, 'notes.db'), 'These are no games, though the name looks like it.');
  await tab.choose('Load data');
  await tab.pick(() => tab.choose('Choose a file'), path.join(folder, 'notes.db'));
  await tab.shows('notices', /not loaded/);

  await Promise.all([tab.page.waitForEvent('load'), tab.pick(() => tab.choose('Choose a file'), path.join(other, 'minesweeper.db'))]);
  await tab.ready();
  mkdirSync(back);
  await tab.openSettings();
  await tab.download(() => tab.choose('Download my data'), back);
  assert.deepEqual(historyIn(back), historyIn(other));
  assert.notEqual(historyIn(back)[0].origin, own.origin);
});

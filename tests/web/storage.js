import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { boardOf, cli, desktop, eventually, historyIn, webTest } from './player.js';

/** Writes a replay of one click, which differs for each `number` below 81. */
function writeReplay(file, number) {
  const rows = [...Array(9).keys()].map((y) => [...Array(9).keys()].map((x) => (y * 9 + x === number ? '*' : '0')).join(''));
  const head = ['RawVF_Version: Rev6', 'Level: Custom', 'Width: 9', 'Height: 9', 'Mines: 1', 'Marks: Off', 'Mode: Classic'];
  writeFileSync(file, [...head, 'Board:', ...rows, 'Events:', '0.00 lc 9 9 (136 136)', '0.00 lr 9 9 (136 136)', ''].join('\n'));
}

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

webTest('Load data adds the games of the desktop, and a wrong file changes nothing', desktop, async ({ open, folder }) => {
  const [replay, other, back] = ['game.rawvf', 'other', 'back'].map((name) => path.join(folder, name));
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.win(beginner('7'));
  writeReplay(replay, 0);
  cli('import', replay, '--data-dir', other);
  writeFileSync(path.join(folder, 'notes.db'), 'These are no games, though the name looks like it.');

  await tab.press('Escape');
  await tab.openSettings();
  for (const [file, answer] of [[path.join(folder, 'notes.db'), 'The file was not loaded'], [path.join(other, 'minesweeper.db'), 'Games added: 1.']]) {
    await tab.pick(() => tab.choose('Load data'), file);
    assert.ok(await tab.page.locator('input[type=file]').count(), 'the input is in the page');
    await tab.choose('Add them');
    await tab.says(new RegExp(answer));
    await tab.choose('Back');
  }
  mkdirSync(back);
  await tab.reload();
  await tab.downloadData(back);
  assert.deepEqual(historyIn(back).map((game) => game.origin).sort(), ['imported', 'seeded']);
  assert.match(cli('repair', path.join(back, 'minesweeper.db'), '--data-dir', other), /games added: 1, .* already there: 1/);
});

webTest('an import in one tab and play in another lose nothing', desktop, async ({ open, folder }) => {
  const many = path.join(folder, 'many');
  mkdirSync(many);
  const count = 40;
  for (let number = 0; number < count; ++number) writeReplay(path.join(many, `${number}.rawvf`), number);
  const playing = await open('?difficulty=expert&seed=7');
  await playing.press('k');
  const importing = await open('?difficulty=easy');
  await importing.press('F1');
  await importing.choose('Progress', 'History');
  await importing.pick(() => importing.choose('Import'), many);
  await importing.shows('page', /^Import/);
  // The other tab saves between any two saves of this one.
  await importing.page.evaluate(() => {
    const get = IDBObjectStore.prototype.get;
    const channel = new BroadcastChannel('test');
    IDBObjectStore.prototype.get = function (key) {
      channel.postMessage('flag');
      return get.call(this, key);
    };
  });
  await playing.page.evaluate(() => {
    new BroadcastChannel('test').onmessage = () => {
      for (const code of ['KeyA', 'KeyJ']) canvas.dispatchEvent(new KeyboardEvent('keydown', { code, key: code.at(-1), bubbles: true }));
    };
  });
  await importing.choose('Import');
  await importing.placeOfItem('Show the history');
  await playing.page.close();
  await importing.reload();
  await importing.downloadData(folder);
  assert.equal(historyIn(folder).filter((game) => game.origin === 'imported').length, count);
});

for (const isGranted of [true, false]) {
  webTest(`lasting storage is asked for after a game, and ${isGranted ? 'granted' : 'a refusal is told'}`, desktop, async ({ open, profile }) => {
    await profile.addInitScript((answer) => {
      window.asked = 0;
      if (navigator.storage) navigator.storage.persist = async () => ++window.asked > 0 && answer;
    }, isGranted);
    const tab = await open('?difficulty=beginner&seed=7');
    await tab.click(beginner('7').start);
    assert.equal(await tab.page.evaluate(() => window.asked), 0);
    await tab.win(beginner('7'));
    await eventually(async () => assert.equal(await tab.page.evaluate(() => window.asked), 1));
    await tab.press('F1');
    await tab.choose('Progress');
    await tab.shows('page', /Progress/);
    const labels = await tab.text();
    assert.equal(/may erase your games.*Download|Download.*may erase your games/.test(labels), !isGranted);
  });
}

webTest('storage that was closed without a word is opened again', desktop, async ({ open, profile }) => {
  await profile.addInitScript(() => {
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...words) {
      window.connection = this;
      return transaction.apply(this, words);
    };
  });
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.page.evaluate(() => (window.closedConnection = window.connection).close());
  await tab.press('k');
  await tab.page.waitForFunction(() => window.connection !== window.closedConnection, null, { polling: 50 });
  await tab.shows('notices', /^$/);
  await tab.reload();
  assert.equal(await tab.tile([4, 4]), '0');
});

webTest('a damaged database is restored from the last good copy, and is kept', desktop, async ({ open, folder, host }) => {
  const inStorage = (page, work) => page.evaluate(async (source) => {
    const resultOf = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const transaction = (await resultOf(indexedDB.open('minesweeper'))).transaction(['head', 'blocks'], 'readwrite');
    const result = await resultOf(eval(source)(transaction));
    await new Promise((done) => (transaction.oncomplete = done));
    return result;
  }, String(work));
  const keptNames = async (page) => String(await inStorage(page, (all) => all.objectStore('head').getAllKeys()));
  const first = await open('?difficulty=beginner&seed=7');
  await first.win(beginner('7'));
  await eventually(async () => assert.match(await keptNames(first.page), /backups\/minesweeper-/));
  await first.page.goto(`${host.url}manifest.json`);
  await first.page.evaluate(() => localStorage.clear());
  await inStorage(first.page, (all) => all.objectStore('blocks').clear());

  const second = await open();
  await second.shows('notices', /Games brought back: 1\..*kept as minesweeper.damaged-1.db/);
  await eventually(async () => assert.match(await keptNames(second.page), /minesweeper.damaged-1.db/));
  await second.reload();
  second.page.on('download', (file) => file.saveAs(path.join(folder, file.suggestedFilename())));
  await second.press('F1');
  await second.openSettings();
  await second.choose('Download my data');
  await eventually(() => assert.deepEqual(readdirSync(folder).sort(), ['minesweeper.damaged-1.db', 'minesweeper.db']));
  await eventually(() => assert.equal(historyIn(folder).length, 1));
});

import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { boardOf, cli, desktop, eventually, webTest } from './player.js';

const withClipboard = { ...desktop, permissions: ['clipboard-read', 'clipboard-write'] };
const board = () => boardOf('--difficulty', 'beginner', '--seed', '7');

webTest('a replay is saved, opened, dropped and imported', desktop, async ({ open, folder }) => {
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.win(board());
  await tab.choose('Figures', 'Details', 'Save as');
  const file = await tab.download(() => tab.choose('Save as'), folder);
  assert.equal(JSON.parse(cli('inspect', file, '--json')).won, true);

  const next = await open();
  await next.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], '棋局.evf'));
    canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, [...readFileSync(file)]);
  await next.shows('footer', /Space pause/);

  await next.press('Escape', 'F1');
  await next.choose('Play', 'More…');
  await next.pick(() => next.choose('Open…'), file);
  await next.shows('footer', /Space pause/);

  const many = path.join(folder, 'many');
  mkdirSync(many);
  for (const name of ['one.evf', 'two.evf']) copyFileSync(file, path.join(many, name));
  await next.press('Escape', 'F1');
  await next.choose('Progress', 'History');
  await next.pick(() => next.choose('Import'), many);
  await next.shows('page', /^Import/);
  await next.choose('Import');
  await next.says(/2 /);
});

webTest('a copied link opens the same board', withClipboard, async ({ open, host }) => {
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.win(board());
  await tab.choose('Figures', 'Details', 'Code', 'Copy link');
  const link = await eventually(async () => {
    const text = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(text.startsWith(`${host.url}?board=`), text);
    return text;
  });
  const friend = await open(`${link.slice(host.url.length)}&amp;fbclid=1`);
  await friend.win(board());
});

webTest('a pasted board is played', withClipboard, async ({ open }) => {
  const tab = await open('?difficulty=expert');
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), board().text);
  await tab.press('Control+v');
  await tab.hasTitle(/9×9/);
  await tab.win(board());
});

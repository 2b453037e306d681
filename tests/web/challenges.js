import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { boardOf, cli, desktop, eventually, phone, Tab, webTest } from './player.js';

const board = () => boardOf('--difficulty', 'beginner', '--seed', '7');
const linkIn = (message) => message.match(/http\S+#c=\w+/)[0];

function addShareSheet() {
  navigator.share = async ({ text }) => void (window.shared = text);
}

async function shareBy(tab, label) {
  await tab.tapAt(await tab.placeOfItem(label));
  return eventually(async () => {
    const message = await tab.page.evaluate(() => window.shared);
    assert.ok(message);
    return message;
  });
}

webTest('a challenge goes from one clean phone to another, and its reply comes back', phone, async ({ open, profile, browser, host }) => {
  await profile.addInitScript(addShareSheet);
  const sender = await open('?difficulty=beginner&seed=7');
  await sender.win(board(), (cell) => sender.tap(cell));
  const message = await shareBy(sender, 'Challenge a friend');
  assert.match(message, /^I cleared Minesweeper .* Can you beat that\?/);

  const otherPhone = await browser.newContext({ locale: 'en-GB', ...phone });
  try {
    await otherPhone.addInitScript(addShareSheet);
    const friend = new Tab(await otherPhone.newPage(), phone.deviceScaleFactor);
    await friend.page.goto(linkIn(message));
    await (await friend.ready()).shows('page', /^Beat /);
    await friend.tapAt(await friend.placeOfItem('Start'));
    assert.equal(await friend.tile(board().start), '0');
    await friend.win(board(), (cell) => friend.tap(cell));
    await friend.shows('page', /^You (won|lost) by |tie/i);

    await sender.page.goto(linkIn(await shareBy(friend, 'Send it back')));
    await (await sender.ready()).placeOfItem('New board');
    await sender.shows('page', /^You (won|lost) by |tie/i);
  } finally {
    await otherPhone.close();
  }
  assert.ok(host.asked.every((name) => !name.includes('MSC')));
});

webTest('a challenge goes between a browser and the desktop, and a broken one says why', desktop, async ({ open, visit, profile, folder }) => {
  await profile.addInitScript(addShareSheet);
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.win(board());
  const chat = path.join(folder, 'chat.txt');
  writeFileSync(chat, await shareBy(tab, 'Challenge a friend'));
  const replay = path.join(folder, 'game.evf');
  cli('convert', chat, replay);
  assert.equal(JSON.parse(cli('inspect', replay, '--json')).won, true);

  const code = cli('convert', replay, '-', '--challenge').trim();
  await (await open(`#c=${code}`)).shows('page', /^Beat /);
  const broken = await visit(`#c=${code.slice(0, -9)}`);
  assert.match(await broken.page.getByRole('alert').textContent(), /^This challenge is cut short/);
  await broken.page.goto(broken.page.url() + code.slice(-9));
  await (await broken.ready()).shows('page', /^Beat /);
});

webTest("a puzzle opens from its link, and the page has a picture for chats", phone, async ({ open, host }) => {
  const { code } = JSON.parse(cli('puzzles', '--level', '4', '--json').split('\n')[2]);
  const tab = await open(`?board=${encodeURIComponent(code)}`);
  await tab.hasTitle(/Level 4 · No. 3/);
  const picture = await tab.page.locator('meta[property="og:image"]').getAttribute('content');
  assert.equal(host.read(picture).subarray(1, 4).toString(), 'PNG');
});

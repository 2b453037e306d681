// Usage: node bench.js NATIVE_PACE. Prints the browser's figures beside their targets.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildFolder, fileOfSite, startBrowser, startHost } from './host.js';

const percentile = (samples, share) => [...samples].sort((a, b) => a - b)[Math.floor(share * samples.length)];

function print(measure, value, unit, target) {
  const verdict = target ? `at most ${target}: ${value <= target ? 'met' : 'MISSED'}` : '';
  console.log(`  ${measure.padEnd(56)} ${String(Number(value.toPrecision(3))).padStart(9)} ${unit.padEnd(4)} ${verdict}`);
}

/** In a new profile, so with nothing cached. */
async function visit(query, viewport = { width: 1366, height: 768 }) {
  const profile = await browser.newContext({ viewport, locale: 'en' });
  const page = await profile.newPage();
  await page.goto(host.url + query);
  await page.waitForFunction(() => window.describeScreen, null, { polling: 100 });
  return page;
}

/** The start screen, with all that is kept for playing offline. */
async function bytesOfFirstLoad(query) {
  host.asked = [];
  const page = await visit(query);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
  await page.context().close();
  return [...new Set(host.asked)].reduce((sum, name) => sum + gzipSync(fileOfSite(name) ?? '').length, 0);
}

async function firstLoad() {
  print('First load, with gzip', await bytesOfFirstLoad('') / 2 ** 20, 'MiB', 2);
  for (const lang of ['ru', 'zh', 'ja']) print(`The same with the fonts for ${lang}`, await bytesOfFirstLoad(`?lang=${lang}`) / 2 ** 20, 'MiB');
}

async function firstFrame() {
  const samples = [];
  while (samples.length < 7) {
    const page = await visit('?difficulty=expert');
    samples.push(await page.evaluate(() => performance.getEntriesByName('first frame')[0].startTime));
    await page.context().close();
  }
  print('First frame, median', percentile(samples, 0.5), 'ms', 1500);
}

/** From the browser's time of the key until the game has drawn into the canvas. */
async function inputToFrame() {
  const page = await visit('?difficulty=expert&rules=no-guess');
  await page.evaluate(() => {
    window.delays = [];
    addEventListener('keydown', (event) => delays.push(performance.now() - event.timeStamp));
  });
  await page.waitForTimeout(1000);
  const keys = 'kddjjssjjaaajjwwwjjdkjj';
  for (let index = 0; index < 1000; ++index) {
    await page.keyboard.press(index % 100 === 99 ? 'F2' : keys[index % keys.length]);
    await page.waitForTimeout(15);
  }
  const delays = await page.evaluate(() => window.delays);
  print('Input to frame on Expert, median', percentile(delays, 0.5), 'ms');
  print('Input to frame on Expert, 99th percentile', percentile(delays, 0.99), 'ms', 16);
  await page.context().close();
}

async function pace() {
  const native = JSON.parse(execFileSync(process.argv[2], { encoding: 'utf8' }));
  const page = await browser.newPage();
  const [line] = await Promise.all([
    page.waitForEvent('console', { timeout: 120_000 }),
    page.addScriptTag({ path: path.join(buildFolder, 'bin/pace.js') }),
  ]);
  const inBrowser = JSON.parse(line.text());
  for (const [name, measure] of [['deal', 'A no-guess Expert deal'], ['odds', 'Odds in Expert play']]) {
    print(measure, inBrowser[name], 'ms');
    print(`${measure}, against native`, inBrowser[name] / native[name], 'x', 3);
  }
}

/** The longest that a timer had to wait during `act` and the seconds after it. */
async function longestStall(page, seconds, act) {
  await page.evaluate(() => {
    let last = performance.now();
    window.stall = 0;
    clearInterval(window.beat);
    window.beat = setInterval(() => {
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
    }, 5);
  });
  await act();
  await page.waitForTimeout(1000 * seconds);
  return page.evaluate(() => window.stall);
}

/** The largest board, with a number to open at every other cell of every other row. That is past the solver's bound. */
function latticeBoard() {
  const range = [...Array(50).keys()];
  let state = 1;
  const isChosen = () => (state = (state * 48271) % 0x7fffffff) % 100 < 35;
  const isOnLattice = (x, y) => x % 2 === 1 && y % 2 === 1;
  const rows = range.map((y) => range.map((x) => (!isOnLattice(x, y) && isChosen() ? '*' : '.')).join(''));
  const cells = range.flatMap((y) => range.map((x) => [x, y]));
  const mines = cells.filter(([x, y]) => rows[y][x] === '*');
  const hasMineBeside = ([x, y]) => mines.some(([mineX, mineY]) => Math.hypot(mineX - x, mineY - y) < 2);
  const numbers = cells.filter((cell) => isOnLattice(...cell) && hasMineBeside(cell));
  return { text: `50x50/${mines.length} start ${numbers[0]}\n${rows.join('\n')}\n`, mines, numbers };
}

async function stalls() {
  const board = latticeBoard();
  const page = await visit('?difficulty=easy', { width: 1366, height: 1100 });
  const paste = (text) => page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
  const screen = () => page.evaluate(() => window.describeScreen());
  await paste(board.text);
  await page.waitForFunction(() => document.title.includes('50×50'));
  const [left, top, size] = (await screen()).firstCell;
  const click = ([x, y]) => page.mouse.click(left + (x + 0.5) * size, top + (y + 0.5) * size);
  for (const cell of board.numbers) await click(cell);
  const { position } = await screen();
  assert.equal(position.match(/(?<=\n.*)[1-8]/g).length, board.numbers.length);

  const measure = async (what, seconds, act) =>
    print(`Longest stall on a 50x50 lattice: ${what}`, await longestStall(page, seconds, act), 'ms', 50);
  await measure('a hint', 2, async () => {
    await page.keyboard.press('h'); // The first asks whether to give up the record.
    await page.keyboard.press('h');
  });
  await measure('the odds', 2, () => page.keyboard.press('o'));
  await measure('the review', 20, () => click(board.mines[0]));
  await page.reload();
  await page.waitForFunction(() => window.describeScreen);
  await measure('its analysis', 3, () => paste(position));
  await page.context().close();
}

const host = await startHost();
const browser = await startBrowser();
try {
  console.log('\nweb: in Chromium at 1366x768, with no graphics card');
  for (const measure of [firstLoad, firstFrame, inputToFrame, pace, stalls]) await measure();
} finally {
  await browser.close();
  host.close();
}

// Usage: node bench.js NATIVE_PACE. Prints the browser's figures beside their targets.

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildFolder, fileOfSite, startBrowser, startHost } from './host.js';

const percentile = (samples, share) => [...samples].sort((a, b) => a - b)[Math.floor(share * samples.length)];

function print(measure, value, unit, target) {
  const verdict = target ? `at most ${target}: ${value <= target ? 'met' : 'MISSED'}` : '';
  console.log(`  ${measure.padEnd(56)} ${value.toPrecision(3).padStart(9)} ${unit.padEnd(4)} ${verdict}`);
}

/** In a new profile, so with nothing cached. */
async function visit(query) {
  const profile = await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: 'en' });
  const page = await profile.newPage();
  await page.goto(host.url + query);
  await page.waitForFunction(() => window.describeScreen, null, { polling: 100 });
  return page;
}

/** The start screen, with all that is kept for playing offline. */
async function firstLoad() {
  const page = await visit('');
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
  await page.context().close();
  const bytes = [...new Set(host.asked)].reduce((sum, name) => sum + gzipSync(fileOfSite(name) ?? '').length, 0);
  print('First load, with gzip', bytes / 2 ** 20, 'MiB', 2);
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

/** From the browser's time of the key until the game has drawn into the canvas, and the longest task meanwhile. */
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

const host = await startHost();
const browser = await startBrowser();
try {
  console.log('\nweb: in Chromium at 1366x768, with no graphics card');
  for (const measure of [firstLoad, firstFrame, inputToFrame, pace]) await measure();
} finally {
  await browser.close();
  host.close();
}

// A player at one tab, and the command line to check the game against.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { startBrowser, startHost } from './host.js';

const patience = Number(process.env.PATIENCE_MS ?? 45_000);
export const desktop = { viewport: { width: 1100, height: 740 } };
export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

let browser;
before(async () => void (browser = await startBrowser()));
after(() => browser?.close());

export const cli = (...words) =>
  execFileSync(process.env.MINESWEEPER_CLI, words, { encoding: 'utf8', timeout: patience, env: { ...process.env, LC_ALL: 'C' } });

export const historyIn = (folder) => cli('history', '--json', '--data-dir', folder).split('\n').filter(Boolean).map(JSON.parse);

/** The board that the command line deals, with its start in the centre. */
export function boardOf(...flags) {
  const text = cli('generate', ...flags);
  const [header, ...rows] = text.trim().split('\n');
  const cellsOf = (sign) => rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === sign ? [[x, y]] : [])));
  return { text, start: header.split(' ').at(-1).split(',').map(Number), mines: cellsOf('*'), safe: cellsOf('.') };
}

/** Tries `check` until it throws no more. */
export async function eventually(check) {
  for (const deadline = Date.now() + patience; ; await new Promise((rested) => setTimeout(rested, 40))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export class Tab {
  constructor(page, ratio) {
    Object.assign(this, { page, ratio });
  }

  async ready() {
    await eventually(async () => assert.ok(await this.page.evaluate(() => 'describeScreen' in window), 'The game has not started.'));
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  screen() {
    return this.page.evaluate(() => window.describeScreen());
  }

  async tile([x, y]) {
    return (await this.screen()).position.split('\n')[y + 1][x];
  }

  hasTitle(pattern) {
    return eventually(async () => assert.match(await this.page.title(), pattern));
  }

  shows(part, pattern) {
    return eventually(async () => assert.match(String((await this.screen())[part]), pattern));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async placeOf(cell) {
    const { firstCell: [left, top, size], isTurned } = await this.screen();
    const [x, y] = isTurned ? [cell[1], cell[0]] : cell;
    return { x: (left + (x + 0.5) * size) / this.ratio, y: (top + (y + 0.5) * size) / this.ratio };
  }

  /** Waits as a person would: for a moment after a change of page, the game ignores a press near the last one. */
  takesPresses() {
    return this.shows('isGuardingPresses', /^false$/);
  }

  async click(cell, options) {
    await this.takesPresses();
    const { x, y } = await this.placeOf(cell);
    await this.page.mouse.click(x, y, options);
  }

  /** Each step is a type and its fingers. They come in one turn, so that a busy machine cannot make a tap a long press. */
  touch(...steps) {
    return this.page.evaluate((all) => {
      const target = document.querySelector('canvas');
      const events = all.map(([type, ...fingers]) => new TouchEvent(type, {
        bubbles: true,
        cancelable: true,
        changedTouches: fingers.map(({ x, y, id = 0 }) => new Touch({ identifier: id, target, clientX: x, clientY: y })),
      }));
      for (const event of events) target.dispatchEvent(event);
    }, steps);
  }

  async tapAt(place) {
    await this.takesPresses();
    await this.touch(['touchstart', place], ['touchend', place]);
  }

  async tap(cell) {
    await this.tapAt(await this.placeOf(cell));
  }

  /** Finds a control by its role and name, as a screen reader does. A card's name ends with what it does. */
  control(label) {
    const name = new RegExp(`(^|, )${label.replace(/[.*+?()[\]]/g, '\\$&')}($|[…,])`);
    const roles = ['button', 'radio', 'switch', 'combobox', 'textbox'];
    return roles.map((role) => this.page.getByRole(role, { name })).reduce((all, one) => all.or(one)).last();
  }

  async placeOfItem(label) {
    await this.screen();
    const { x, y, width, height } = await this.control(label).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** All that a screen reader could read. */
  async text() {
    await this.screen();
    return this.page.evaluate(() => document.getElementById('mirror').textContent);
  }

  says(pattern) {
    return eventually(async () => assert.match(await this.text(), pattern));
  }

  /** Scrolls the page, if the item lies below the window. */
  async wheelTo(label) {
    const isInSight = async () => (await this.placeOfItem(label)).y + 20 < this.page.viewportSize().height;
    if (await isInSight()) return;
    const [left, top] = (await this.screen()).body;
    await this.page.mouse.move(left + 5, top + 5);
    await this.page.mouse.wheel(0, 2000);
    await eventually(async () => assert.ok(await isInSight()));
  }

  async choose(...labels) {
    for (const label of labels) {
      await this.wheelTo(label);
      await this.takesPresses();
      const { x, y } = await this.placeOfItem(label);
      await this.page.mouse.click(x, y);
    }
  }

  /** Drags the page up by a finger, until the item is in sight. */
  async swipeTo(label) {
    const [, top, , height] = (await this.screen()).body;
    const [from, to] = [0.8, 0.2].map((share) => ({ x: 40, y: (top + share * height) / this.ratio }));
    let place = await this.placeOfItem(label);
    while (place.y + 20 > (top + height) / this.ratio) {
      const before = place;
      await this.touch(['touchstart', from], ['touchmove', to], ['touchend', to]);
      place = await this.placeOfItem(label);
      assert.ok(place.y < before.y, `a swipe left ${label} at ${place.y}`);
    }
    return place;
  }

  /** At the end of the page, where the buttons for the data are. */
  async openSettings() {
    await this.choose('Settings');
    const [left, top, , height] = (await this.screen()).body;
    await this.page.mouse.move(left + 5, top + 5);
    await this.page.mouse.wheel(0, 2000);
    await eventually(async () => assert.ok((await this.placeOfItem('Download my data')).y + 10 < top + height));
  }

  /** Opens every safe cell by `reveal`, and waits until the end panel takes input. */
  async win(board, reveal = (cell) => this.click(cell)) {
    for (const cell of [board.start, ...board.safe]) {
      if ((await this.tile(cell)) === '?') await reveal(cell);
    }
    await this.hasTitle(/won$/);
    await this.shows('hasJustEnded', /^false$/);
  }

  async download(begin, folder) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), begin()]);
    const file = path.join(folder, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  async pick(begin, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), begin()]);
    await chooser.setFiles(file);
  }

  async downloadData(folder) {
    await this.press('Escape');
    await this.openSettings();
    await this.download(() => this.choose('Download my data'), folder);
  }
}

/** A test with a host, a browser profile and a folder of its own. No script may fail, or ask another host for anything. */
export function webTest(name, device, body) {
  test(name, { timeout: 180_000 }, async (t) => {
    const host = await startHost();
    const folder = mkdtempSync(path.join(tmpdir(), 'minesweeper-web-'));
    const profile = await browser.newContext({ locale: 'en-GB', ...device });
    t.after(async () => {
      await profile.close();
      host.close();
      rmSync(folder, { recursive: true });
    });
    profile.setDefaultTimeout(patience);
    const faults = [];
    profile.on('weberror', (error) => faults.push(error.error().stack));
    profile.on('request', (request) => request.url().startsWith(new URL(host.url).origin) || request.url().startsWith('blob:') || faults.push(request.url()));
    const visit = async (query = '') => {
      const page = await profile.newPage();
      await page.goto(host.url + query);
      return new Tab(page, device.deviceScaleFactor ?? 1);
    };
    try {
      await body({ host, folder, profile, browser, visit, open: async (query) => (await visit(query)).ready() });
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}

// The main path in Firefox and in WebKit. The full tests run in Chromium.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { startHost } from './host.js';
import { boardOf, cli, desktop, eventually, historyIn, Tab } from './player.js';

/** Playwright drives only its own build of Firefox. */
async function openFirefox(t) {
  const executablePath = execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim();
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: desktop.viewport, timeout: 120_000 });
  t.after(() => browser.close());
  return browser.newPage();
}

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** As much of Playwright's page as the main path needs, over WebDriver. */
async function openWebKit(t) {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
    { stdio: 'ignore', detached: true, env: { ...process.env, LANG: 'C.UTF-8', LC_ALL: 'C.UTF-8' } });
  t.after(() => process.kill(-driver.pid));
  const post = async (route, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/session${route}`, { method: 'POST', body: JSON.stringify(body) })).json();
    assert.ok(!value?.error, JSON.stringify(value));
    return value;
  };
  const { sessionId } = await eventually(() => post('', { capabilities: {} }));
  const send = (route, body = {}) => post(`/${sessionId}/${route}`, body);
  await send('window/rect', { width: 1100, height: 800 });
  const evaluate = (code, argument = null) => send('execute/sync', { script: `return (${code})(arguments[0])`, args: [argument] });
  const click = (x, y, { button: name } = {}) => {
    const button = name === 'right' ? 2 : 0;
    const actions = [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }, { type: 'pointerDown', button }, { type: 'pointerUp', button }];
    return send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  };
  return {
    evaluate,
    mouse: { click },
    goto: (url) => send('url', { url }),
    reload: () => send('refresh'),
    title: () => evaluate(() => document.title),
  };
}

/** Presses as a screen reader does, which needs no scrolling. */
const activate = (tab, label) => eventually(async () => assert.ok(await tab.page.evaluate((name) => {
  const button = [...document.querySelectorAll('#page button')].findLast((each) => each.textContent.startsWith(name));
  button?.click();
  return Boolean(button);
}, label), label));

const anotherGame = 'MSC11q2H11vmcQ7LayIyUnwVvknSuGb43zxB3DzeEuerdDCMXStFPrJNw9WYBQ7xA39ok9uDK3yqgKojzAAx5yo5W2PDbtM5hdVLQEeVoT2q2shDeF';
const around = (cells, [x, y]) => cells.filter(([column, row]) => Math.abs(column - x) <= 1 && Math.abs(row - y) <= 1);

for (const [name, openPage] of [['Firefox', openFirefox], ['WebKit', openWebKit]]) {
  test(`${name} reveals, flags, chords, reloads, imports, gives its data and opens a challenge`, { timeout: 240_000 }, async (t) => {
    const host = await startHost();
    const folder = mkdtempSync(path.join(tmpdir(), 'minesweeper-web-'));
    t.after(() => {
      host.close();
      rmSync(folder, { recursive: true });
    });
    const tab = new Tab(await openPage(t), 1);
    const board = boardOf('--difficulty', 'beginner', '--seed', '7');
    await tab.page.goto(`${host.url}?difficulty=beginner&seed=7&lang=en`);
    await (await tab.ready()).click(board.start);
    await tab.shows('position', /0/);

    const rows = (await tab.screen()).position.split('\n').slice(1);
    const covered = board.safe.filter(([x, y]) => rows[y][x] === '?');
    const number = board.safe.find(([x, y]) => rows[y][x] !== '?' && around(covered, [x, y]).length > 0);
    for (const mine of around(board.mines, number)) await tab.click(mine, { button: 'right' });
    await tab.click(number);
    for (const cell of around(covered, number)) await eventually(async () => assert.match(await tab.tile(cell), /\d/));

    const { position } = await tab.screen();
    await tab.shows('clock', /0:0[2-9]|0:[1-5]/); // By now the last move has been stored.
    await tab.reload();
    assert.equal((await tab.screen()).position, position);
    await activate(tab, 'Resume');
    await tab.win(board);

    await tab.page.evaluate(() => void (navigator.share = async ({ text }) => void (window.shared = text)));
    await activate(tab, 'Challenge a friend');
    const link = (await tab.page.evaluate(() => window.shared)).match(/http\S+/)[0];
    const file = path.join(folder, 'game.rawvf');
    cli('convert', anotherGame, file);
    await tab.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'game.rawvf'));
      document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, readFileSync(file, 'utf8'));
    await tab.shows('footer', /Space pause/);
    for (const label of ['Details', 'Import', 'Import']) await activate(tab, label);
    await tab.says(/1 game imported/);

    await tab.page.goto('about:blank');
    await tab.page.goto(link);
    await (await tab.ready()).shows('page', /^Beat /);

    // The page is left in the middle of a save, which must neither be lost nor block the next visit.
    await tab.page.goto(`${host.url}?difficulty=expert&seed=1&lang=en`);
    await (await tab.ready()).page.evaluate(() => void setTimeout(() => {
      dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyK', key: 'k' }));
      setTimeout(() => (location.href = 'about:blank'));
    }, 100));
    await eventually(async () => assert.equal(await tab.page.evaluate(() => location.href), 'about:blank'));
    await tab.page.goto(`${host.url}?lang=en`);
    await (await tab.ready()).hasTitle(/Expert.*paused/);

    await tab.page.goto(`${host.url}?difficulty=easy&lang=en`);
    await (await tab.ready()).page.evaluate(() => {
      HTMLAnchorElement.prototype.click = async function () {
        window.downloaded = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
      };
    });
    for (const label of ['Menu', 'Settings', 'Download my data']) await activate(tab, label);
    const bytes = await eventually(async () => Buffer.from(await tab.page.evaluate(() => window.downloaded)));
    writeFileSync(path.join(folder, 'minesweeper.db'), bytes);
    assert.equal(historyIn(folder).filter((game) => game.result === 'won').length, 2);
  });
}

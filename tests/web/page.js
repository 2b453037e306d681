import assert from 'node:assert/strict';
import { fileOfSite } from './host.js';
import { desktop, eventually, webTest } from './player.js';

const textOf = (tab) => tab.page.locator('#text:visible').textContent();
const cachesOf = (tab) => tab.page.evaluate(() => caches.keys());
const isKept = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
const keepsChineseFont = (tab) => eventually(async () => assert.ok(await tab.page.evaluate(async () => {
  const kept = await (await caches.open((await caches.keys())[0])).keys();
  return kept.some((request) => request.url.endsWith('chinese.ttf'));
})));

webTest('a wrong query gets its message, as text', desktop, async ({ visit }) => {
  for (const [query, message] of [
    ['?difficulty=<b>hard</b>', /--difficulty.*<b>hard<\/b>/],
    ['?difficulty=5x5/99&lang=zh', /1.*24/],
    ['?difficulty=100x100/10', /2500 cells/],
    ['?board=nonsense', /not a share code/],
    ['?seed=&difficulty=easy', /--seed needs/],
    ['?help', /--board CODE/],
  ]) {
    const tab = await visit(query);
    assert.match(await textOf(tab), message);
    await tab.page.close();
  }
});

webTest("names that others add to the address are passed over, and an unknown language is English", { ...desktop, locale: 'de-DE' }, async ({ open }) => {
  for (const query of ['igsh=abc', 'v=1', 'data-dir=/elsewhere', 'h', '%F0%9F%99%82=1&-x']) {
    const tab = await open(`?difficulty=beginner&${query}&lang=fr`);
    await tab.hasTitle(/^Minesweeper — Beginner/);
    await tab.page.close();
  }
});

webTest('a folder that is served without its last slash still plays', desktop, async ({ profile, host }) => {
  await profile.route(host.url.slice(0, -1) + '?difficulty=beginner', (route) => route.fulfill({ contentType: 'text/html', body: fileOfSite('index.html') }));
  const page = await profile.newPage();
  await page.goto(`${host.url.slice(0, -1)}?difficulty=beginner`);
  await eventually(async () => assert.match(await page.title(), /Beginner/));
});

webTest('a forbidden getGamepads does not stop the game', desktop, async ({ open, profile }) => {
  await profile.addInitScript(() => {
    Navigator.prototype.getGamepads = () => { throw new DOMException('forbidden', 'SecurityError'); };
  });
  const tab = await open('?difficulty=beginner&seed=7');
  await tab.press('k');
  assert.equal(await tab.tile([4, 4]), '0');
});

webTest('another site on the same local port is not answered for', desktop, async ({ open, host }) => {
  const tab = await open();
  await isKept(tab);
  host.read = (name) => (name === 'index.html' ? '<title>Another site</title>' : null);
  await tab.page.reload();
  assert.equal(await tab.page.title(), 'Another site');
  assert.equal(await tab.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
});

webTest('without WebAssembly there is a sentence', desktop, async ({ visit, profile }) => {
  await profile.addInitScript(() => delete window.WebAssembly);
  assert.match(await textOf(await visit()), /needs WebAssembly/);
});

for (const missing of ['game.wasm', 'start.js', 'sentences.js', 'game.js', 'fonts.json']) {
  webTest(`a failed download of ${missing} is told of`, desktop, async ({ visit, host }) => {
    host.read = (name) => (name.endsWith(missing) ? null : fileOfSite(name));
    assert.match(await textOf(await visit()), /could not run/);
  });
}

webTest('it installs, and plays offline after one visit', desktop, async ({ open, host, profile }) => {
  const tab = await open('?lang=zh');
  await isKept(tab);
  const manifest = await (await profile.newCDPSession(tab.page)).send('Page.getAppManifest');
  assert.deepEqual([manifest.errors, JSON.parse(manifest.data).display], [[], 'standalone']);
  await keepsChineseFont(tab);
  host.read = null;
  const offline = await open('?difficulty=beginner&seed=7&lang=zh');
  await offline.press('k');
  await offline.hasTitle(/^扫雷/);
  assert.equal(await offline.tile([4, 4]), '0');
});

webTest('a new version replaces the cached one whole, or not at all, and keeps its fonts and the open game', desktop, async ({ open, host }) => {
  const tab = await open('?lang=zh');
  await isKept(tab);
  await keepsChineseFont(tab);
  await tab.page.goto(host.url + '?lang=en');
  const version = (await cachesOf(tab))[0].split(' ').at(-1);
  const ofNewVersion = (name) => {
    const bytes = fileOfSite(name.replace('new-version', version));
    return name.includes('/') ? bytes : bytes?.toString().replaceAll(version, 'new-version');
  };
  const update = () => tab.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing;
    while (worker && !['activated', 'redundant'].includes(worker.state)) await new Promise((next) => (worker.onstatechange = next));
  });
  const versionInUse = () => tab.page.evaluate(() => document.querySelector('script[src]').getAttribute('src').split('/')[0]);

  host.read = (name) => (name.endsWith('.wasm') ? null : ofNewVersion(name));
  await update();
  await tab.reload();
  assert.equal(await versionInUse(), version);

  await tab.page.goto(host.url + '?lang=en&difficulty=intermediate&seed=5');
  await (await tab.ready()).click([8, 8]);
  host.read = ofNewVersion;
  await eventually(async () => {
    await update();
    assert.deepEqual((await cachesOf(tab)).map((name) => name.split(' ').at(-1)), ['new-version']);
  });
  await tab.click([0, 0], { button: 'right' }); // The game that was open plays on, and the new version has it.
  await tab.hasTitle(/39 left/);
  const { position } = await tab.screen();
  host.read = null;
  await tab.reload();
  assert.equal(await versionInUse(), 'new-version');
  assert.equal((await tab.screen()).position, position);
  await keepsChineseFont(tab);
});

for (const [lang, locale, name, fonts] of [
  ['en', 'en-US', 'Minesweeper — Easy', []],
  ['de', 'de-AT', 'Minesweeper – Leicht', []],
  ['es', 'es-MX', 'Buscaminas', []],
  ['ru', 'ru-RU', 'Сапёр', ['alphabets-bold.otf', 'alphabets-regular.otf']],
  ['zh', 'zh-CN', '扫雷', ['chinese.ttf']],
  ['zh_TW', 'zh-HK', '踩地雷', ['chinese.ttf']],
  ['ja', 'ja-JP', 'マインスイーパー', ['japanese.ttf']],
]) {
  webTest(`${lang} comes by the browser's ${locale} or by the address, with only its own fonts`, { ...desktop, locale }, async ({ open, host }) => {
    const tab = await open();
    await tab.hasTitle(new RegExp(`^${name}`));
    const fetched = new Set(host.asked.map((file) => file.split('/').at(-1)));
    assert.deepEqual([...fetched].filter((file) => /^(?!text-|signs).*\.[ot]tf$/.test(file)).sort(), fonts);
    await tab.page.addInitScript(() => Object.defineProperty(navigator, 'language', { value: 'fr' }));
    await tab.page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['fr'] }));
    await tab.page.goto(`${host.url}?lang=${lang}`);
    await (await tab.ready()).hasTitle(new RegExp(`^${name}`));
  });
}

webTest("the browser keeps its own keys, and the game takes its own", desktop, async ({ open }) => {
  const tab = await open('?difficulty=easy');
  const isTaken = (code, held) => tab.page.evaluate(
    (init) => !canvas.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init })),
    { code, key: code.replace('Key', ''), ...held });
  for (const code of ['F5', 'F11', 'F12']) assert.equal(await isTaken(code), false, code);
  for (const code of ['KeyR', 'KeyT', 'KeyW', 'KeyL', 'Tab']) assert.equal(await isTaken(code, { ctrlKey: true }), false, code);
  assert.equal(await isTaken('ArrowLeft', { altKey: true }), false);
  for (const code of ['Space', 'Tab', 'F1']) assert.equal(await isTaken(code), true, code);
});

webTest('it goes fullscreen, and knows when the browser has left that', desktop, async ({ open }) => {
  const tab = await open();
  await tab.choose('Fullscreen');
  await tab.page.waitForFunction(() => document.fullscreenElement, null, { polling: 50 });
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.placeOfItem('Fullscreen');
});

/** Runs in the page, and keeps in `window.pending` the frames and timers that are asked for and have not yet run. */
function trackPendingCallbacks() {
  window.pending = new Set();
  for (const [start, cancel] of [['requestAnimationFrame', 'cancelAnimationFrame'], ['setTimeout', 'clearTimeout']]) {
    const [realStart, realCancel] = [window[start], window[cancel]];
    window[start] = (callback, ...rest) => {
      const id = realStart((...values) => {
        pending.delete(`${start} ${id}`);
        callback(...values);
      }, ...rest);
      // The sound card's timer is longer, and draws nothing.
      if (!(rest[0] > 5000)) pending.add(`${start} ${id}`);
      return id;
    };
    window[cancel] = (id) => {
      pending.delete(`${start} ${id}`);
      realCancel(id);
    };
  }
}

webTest('it pauses when hidden, and then asks for no frames', desktop, async ({ open, profile }) => {
  await profile.addInitScript(trackPendingCallbacks);
  const tab = await open('?difficulty=expert&seed=3');
  const pending = () => tab.page.evaluate(() => [...window.pending]);
  await tab.press('k');
  assert.notDeepEqual(await pending(), [], 'a running clock asks for frames');
  await tab.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await tab.shows('page', /Paused/);
  await eventually(async () => assert.deepEqual(await pending(), []));
});

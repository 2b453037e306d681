import assert from 'node:assert/strict';
import { boardOf, desktop, eventually, webTest } from './player.js';

webTest("keys win the command line's board", desktop, async ({ open }) => {
  const board = boardOf('--difficulty', 'beginner', '--seed', '7');
  const tab = await open('?difficulty=beginner&seed=7');
  let [x, y] = board.start;
  await tab.win(board, async ([toX, toY]) => {
    for (; x !== toX; x += Math.sign(toX - x)) await tab.press(x < toX ? 'd' : 'a');
    for (; y !== toY; y += Math.sign(toY - y)) await tab.press(y < toY ? 'ArrowDown' : 'ArrowUp');
    await tab.press('k');
  });
  await tab.hasTitle(/^Minesweeper — Beginner 9×9 — won$/);
});

webTest('the mouse flags and loses, at a pixel ratio that is no whole number', { ...desktop, deviceScaleFactor: 1.5 }, async ({ open }) => {
  const board = boardOf('--difficulty', 'expert', '--seed', '3');
  const tab = await open('?difficulty=expert&seed=3');
  assert.deepEqual(await tab.page.evaluate(() => [canvas.width, canvas.height]), [1650, 1110]);
  await tab.page.evaluate(() => addEventListener('contextmenu', (event) => (window.hasMenu = !event.defaultPrevented)));
  await tab.click(board.start);
  await tab.click(board.mines.at(-1), { button: 'right' });
  await tab.hasTitle(/98 left$/);
  assert.equal(await tab.page.evaluate(() => window.hasMenu), false);
  await tab.page.setViewportSize({ width: 900, height: 600 });
  await eventually(async () => assert.equal(await tab.page.evaluate(() => canvas.width), 1350));
  await tab.click(board.mines[0]);
  await tab.hasTitle(/lost$/);
});

for (const [difficulty, grade] of [['expert'], ['30x16/170'], ['expert', 'chains']]) {
  webTest(`a no-guess seed deals the command line's board: ${difficulty} ${grade ?? ''}`, { ...desktop, permissions: ['clipboard-read', 'clipboard-write'] }, async ({ open }) => {
    const board = boardOf('--difficulty', difficulty, '--rules', 'no-guess', '--seed', '11', ...(grade ? ['--grade', grade] : []));
    const tab = await open(`?difficulty=${difficulty}&rules=no-guess&seed=11${grade ? `&grade=${grade}` : ''}`);
    await tab.click(board.start);
    await tab.shows('position', /0/);
    await tab.click(board.mines[0]);
    await tab.hasTitle(/lost$/);
    await tab.press('Control+c');
    const rowsOf = (text) => text.trim().split('\n').slice(1);
    await eventually(async () => assert.deepEqual(rowsOf(await tab.page.evaluate(() => navigator.clipboard.readText())), rowsOf(board.text)));
  });
}

webTest('a long deal leaves the page free to cancel it', desktop, async ({ open, profile }) => {
  // Its slices come slowly, so that it cannot end before the press.
  await profile.addInitScript(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      setTimeout(() => postMessage.call(this, message), 200);
    };
  });
  const tab = await open('?difficulty=50x50/1800&rules=no-guess&grade=counting&seed=1');
  await tab.press('k');
  await tab.choose('Cancel');
  await tab.shows('page', /^$/);
  assert.equal(await tab.tile([25, 25]), '?');
});

webTest('the coach gives a hint, and a move makes a sound', desktop, async ({ open, profile }) => {
  await profile.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      window.wasLoud ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      start.call(this);
    };
  });
  const tab = await open('?difficulty=expert&rules=no-guess&seed=5');
  await tab.press('k');
  await tab.shows('position', /0/);
  await eventually(async () => assert.ok(await tab.page.evaluate(() => window.wasLoud)));
  await tab.press('h', 'h');
  await tab.placeOfItem('Ask');
});

webTest('a pad reveals', desktop, async ({ open, profile }) => {
  await profile.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: 'pad', index: 0, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  const tab = await open('?difficulty=beginner&seed=7');
  await eventually(async () => {
    await tab.page.evaluate(() => {
      const pressed = !pad.buttons[0].pressed;
      Object.assign(pad.buttons[0], { pressed, value: Number(pressed) });
      ++pad.timestamp;
    });
    assert.equal(await tab.tile([4, 4]), '0');
  });
});

webTest('a graphics card draws the game with WebGL', desktop, async ({ open, profile }) => {
  await profile.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false, preserveDrawingBuffer: true });
    };
    const { getParameter } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getParameter = function (name) {
      return name === 0x9246 ? 'a card' : getParameter.call(this, name);
    };
  });
  const tab = await open('?difficulty=beginner&seed=7');
  const colourAt = ({ x, y }) => tab.page.evaluate(([left, top]) => {
    const gl = canvas.getContext('webgl');
    const pixel = new Uint8Array(4);
    gl.readPixels(left, canvas.height - top, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return pixel.join();
  }, [x, y]);
  const centre = await tab.placeOf([4, 4]);
  const covered = await colourAt(centre);
  await tab.press('k');
  await eventually(async () => assert.notEqual(await colourAt(centre), covered));
});

webTest("the clock runs on when the system's time is set back", desktop, async ({ open }) => {
  const tab = await open('?difficulty=beginner&seed=7');
  const shown = async () => Number((await tab.screen()).clock.replace(/\D/g, ''));
  await tab.press('k');
  await eventually(async () => assert.ok((await shown()) > 0));
  await tab.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() - 3_600_000;
  });
  const before = await shown();
  assert.ok(before > 0 && before < 1000, `the clock jumped to ${before}`);
  await eventually(async () => assert.ok((await shown()) > before));
});

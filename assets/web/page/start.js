// @ts-check
// Loads the game, hands it the page's services, and starts it.

import * as address from './address.js';
import * as board from './board.js';
import * as clipboard from './clipboard.js';
import * as files from './files.js';
import * as fonts from './fonts.js';
import createGame from './game.js';
import * as input from './input.js';
import * as loop from './loop.js';
import * as mirror from './mirror.js';
import * as screen from './screen.js';
import { sentence } from './sentences.js';
import * as sound from './sound.js';
import * as storage from './storage.js';
import * as tabs from './tabs.js';
import * as typing from './typing.js';

/** The smallest module that uses exceptions, which the game needs and older browsers lack. */
const moduleWithExceptions = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11]);

/** Compiles it as it arrives, whatever type the host gives it. @returns {Promise<WebAssembly.Module>} */
async function fetchProgram() {
  const response = await fetch(new URL('game.wasm', import.meta.url));
  if (!response.ok || !response.body) throw new Error(`game.wasm: ${response.status}`);
  const counted = response.body.pipeThrough(new TransformStream({
    transform(/** @type {Uint8Array} */ bytes, stream) {
      screen.addProgress(bytes.length);
      stream.enqueue(bytes);
    },
  }));
  return WebAssembly.compileStreaming(new Response(counted, { headers: { 'Content-Type': 'application/wasm' } }));
}

/** @param {WebAssembly.Module} program @returns {Promise<Game>} */
function instantiate(program) {
  return new Promise((resolve, reject) => {
    createGame({
      canvas: screen.canvas,
      page: { address, board, clipboard, files, fonts, loop, mirror, screen, sound, storage, tabs, typing },
      instantiateWasm(/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) {
        WebAssembly.instantiate(program, imports).then((instance) => done(instance, program), reject);
      },
    }).then(resolve, reject);
  });
}

async function keepForOffline() {
  await navigator.serviceWorker.register('service-worker.js');
  if (!navigator.serviceWorker.controller) {
    await new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', done));
  }
  await fonts.fetchAgain();
}

async function start() {
  const [game] = await Promise.all([fetchProgram().then(instantiate), fonts.fetchFirst(), storage.open(), tabs.join()]);
  fonts.connect(game);
  await storage.connect(game);
  game.callMain([]);
  if (!game.hasStarted()) return; // It has shown why.

  loop.connect(game);
  for (const service of [address, screen, input, typing, mirror, clipboard, files]) service.connect(game);
  await fonts.arrived();
  screen.uncover();
  loop.stepNow();
  // For programs that drive the browser.
  Object.assign(window, { describeScreen: () => { loop.requestFrame(); return JSON.parse(game.describe()); } });
  performance.mark('first frame');
  storage.save(); // Now, and not at the first move, the game makes its backup.
  keepForOffline().catch(() => {}); // Browsers allow that only over HTTPS, and the game plays without.
}

if (globalThis.WebAssembly?.validate(moduleWithExceptions)) {
  start().catch((/** @type {unknown} */ error) => screen.showText(`${sentence('failed')}\n\n${error}`));
} else {
  screen.showSentence(sentence('noWebAssembly'));
}

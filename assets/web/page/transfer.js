// @ts-check
// The whole data file, out of the browser and into it.

import * as files from './files.js';
import { requestFrame } from './loop.js';
import * as storage from './storage.js';

const trialFolder = '/offered';
/** @type {Game} */
let game;

/** @param {Game} started */
export function connect(started) {
  game = started;
}

export function download() {
  storage.save().then(() => files.download('minesweeper.db', storage.bytes()));
}

/** @param {File} file */
async function loadFrom(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // The desktop marks its file as one with a write-ahead log, which SQLite cannot have here. It marks it again itself.
  bytes.fill(1, 18, 20);
  game.FS.mkdirTree(trialFolder);
  game.FS.writeFile(`${trialFolder}/minesweeper.db`, bytes);
  const isSound = game.acceptsDataIn(trialFolder);
  game.FS.unlink(`${trialFolder}/minesweeper.db`);
  if (isSound && (await storage.replaceWith(bytes))) location.replace(location.pathname);
  requestFrame();
}

export function load() {
  files.choose(false).then(([file]) => file && loadFrom(file));
}

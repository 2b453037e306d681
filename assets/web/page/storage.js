// @ts-check
// Keeps the game's database, a file in memory, in IndexedDB as numbered blocks and a revision.
//
// Each save is one transaction, so saves of different tabs cannot mix. A tab that finds another's revision there takes
// that file, has the game repeat its unsaved writes on it, and only then saves.

import * as files from './files.js';
import * as kept from './kept-files.js';
import { requestFrame } from './loop.js';
import * as notes from './notes.js';
import * as tabs from './tabs.js';

/** @typedef {{revision: string, size: number}} Head */
/** @typedef {{after: string[], size: number, blocks: [number, string][]}} LastWords */

export const folder = '/data';
const path = `${folder}/minesweeper.db`;
const blockSize = 16384;

/** @type {Game} */
let game;
/** @type {IDBDatabase | undefined} */
let database;
/** The stored revision that the file in memory comes from, and the one that is being stored. */
let revision = '';
let nextRevision = '';
/** @type {Set<number>} */
const changed = new Set();
/** @type {number[]} */
let beingStored = [];
/** The game replaces the file when it makes or repairs it, and then all of it has changed. @type {MemoryFile | null} */
let knownFile = null;
/** @type {Promise<unknown>} */
let lastSave = Promise.resolve();
let isSaveAsked = false;
let isClosed = false;
let retry = 0;
let isPersistenceRefused = false;

const currentFile = () => game.FS.analyzePath(path).object;
/** @param {number} size @returns {number[]} */
const blocksIn = (size) => [...Array(Math.ceil(size / blockSize)).keys()];
/** @param {Uint8Array} all @param {number} index @returns {Uint8Array} */
const blockOf = (all, index) => all.slice(index * blockSize, (index + 1) * blockSize);

/** @returns {Uint8Array} A view, valid until the game writes again. */
function bytes() {
  const file = currentFile();
  return file?.contents?.subarray(0, file.usedBytes) ?? new Uint8Array();
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

export async function open() {
  try {
    const request = indexedDB.open('minesweeper', 1);
    request.onupgradeneeded = () => ['head', 'blocks'].forEach((name) => request.result.createObjectStore(name));
    database = await resultOf(request);
    database.onclose = () => (database = undefined);
  } catch {
    database = undefined; // Each save then fails, and the game says so.
  }
}

/** @param {(transaction: IDBTransaction) => Promise<void>} work @returns {Promise<void>} */
async function transact(work) {
  if (!database) await open();
  if (!database || isClosed) throw new Error('no storage');
  const transaction = database.transaction(['head', 'blocks'], 'readwrite');
  const ended = new Promise((done, fail) => {
    transaction.oncomplete = done;
    transaction.onabort = () => fail(transaction.error);
  });
  const abortOn = (/** @type {unknown} */ error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  // WebKit freezes a page that it keeps for Back, and a transaction left open there would block every later visit.
  const giveUp = () => transaction.abort();
  addEventListener('pagehide', giveUp);
  const worked = work(transaction).finally(() => removeEventListener('pagehide', giveUp));
  await Promise.all([worked.then(() => transaction.commit(), abortOn), ended]);
}

/** @param {Uint8Array} all */
function install(all) {
  if (currentFile()) game.FS.unlink(path); // SQLite notices only a new file.
  game.FS.writeFile(path, all);
  knownFile = currentFile();
  changed.clear();
}

/** @param {IDBTransaction} transaction @returns {Promise<boolean>} Whether there was a newer file. */
async function takeNewer(transaction) {
  /** @type {Head | undefined} */
  const head = await resultOf(transaction.objectStore('head').get(0));
  if (!head) knownFile = null; // The storage is new or was cleared, so all is to be stored.
  if (!head || head.revision === revision) return false;
  const store = transaction.objectStore('blocks');
  const wanted = IDBKeyRange.upperBound(blocksIn(head.size).length, true);
  const [indexes, blocks] = await Promise.all([resultOf(store.getAllKeys(wanted)), resultOf(store.getAll(wanted))]);
  const all = new Uint8Array(blocksIn(head.size).length * blockSize);
  // A block that is missing leaves zeros, and the game repairs that.
  blocks.forEach((block, at) => all.set(block, Number(indexes[at]) * blockSize));
  install(all.subarray(0, head.size));
  revision = head.revision;
  return true;
}

/** @param {IDBTransaction} transaction @param {Uint8Array} all @param {number[]} indexes */
function put(transaction, all, indexes) {
  const blocks = transaction.objectStore('blocks');
  for (const index of indexes) blocks.put(blockOf(all, index), index);
  blocks.delete(IDBKeyRange.lowerBound(blocksIn(all.length).length));
  nextRevision = notes.uniqueName();
  transaction.objectStore('head').put({ revision: nextRevision, size: all.length }, 0);
}

/** @returns {number[]} */
function takeChanged() {
  const indexes = currentFile() === knownFile ? [...changed] : blocksIn(bytes().length);
  knownFile = currentFile();
  changed.clear();
  return indexes;
}

/** @returns {Promise<'stored' | 'full' | 'refused'>} */
async function trySaving() {
  try {
    await transact(async (transaction) => {
      if (await takeNewer(transaction)) game.redoWrites();
      game.beginStoring();
      beingStored = takeChanged();
      if (beingStored.length > 0) put(transaction, bytes(), beingStored);
    });
    if (beingStored.length > 0) revision = nextRevision;
    return 'stored';
  } catch (error) {
    for (const index of beingStored) changed.add(index);
    if (error instanceof DOMException && error.name === 'QuotaExceededError') return 'full';
    // iOS closes the connection in the background, and does not always say so.
    database?.close();
    database = undefined;
    return 'refused';
  } finally {
    beingStored = [];
  }
}

async function saveNow() {
  isSaveAsked = false;
  clearTimeout(retry);
  if (isClosed) return;
  let outcome = await trySaving();
  if (outcome === 'refused') outcome = await trySaving(); // On a new connection.
  game.endStoring(outcome);
  if (outcome !== 'stored') retry = setTimeout(save, 5000);
  // Apart from the database, which must be saved even if these do not fit.
  else await kept.save(game.FS, transact).catch(() => {});
}

/** Also takes in what other tabs have saved. @returns {Promise<unknown>} */
export function save() {
  if (!isSaveAsked) lastSave = lastSave.then(saveNow);
  isSaveAsked = true;
  return lastSave;
}

/** Hands over the database, and any that was set aside as damaged. */
export async function download() {
  await save();
  files.download('minesweeper.db', bytes());
  for (const path of kept.damaged(game.FS)) files.download(path.slice(folder.length + 1), game.FS.readFile(path));
}

/** Without that promise a browser may clear the storage: Safari does after a week without a visit. */
export async function askToPersist() {
  isPersistenceRefused = !(await navigator.storage?.persist?.().catch(() => false));
  requestFrame();
}

/** @returns {boolean} */
export const mayBeCleared = () => isPersistenceRefused;

/** A page that is closing cannot wait for a transaction, so what is not stored yet goes into a note. */
function leaveLastWords() {
  game.hide();
  const indexes = [...new Set([...beingStored, ...takeChanged()])];
  const textOf = (/** @type {number} */ index) => btoa(String.fromCharCode(...blockOf(bytes(), index)));
  if (indexes.length > 0 && indexes.length <= 128 && !isClosed) {
    /** @type {LastWords} */
    const words = { after: [revision, nextRevision], size: bytes().length, blocks: indexes.map((index) => [index, textOf(index)]) };
    notes.write('unsaved', JSON.stringify(words));
  }
  isClosed = true;
}

/** They hold only for the revision that they were written after. @param {IDBTransaction} transaction */
function storeLastWords(transaction) {
  /** @type {LastWords | null} */
  const words = JSON.parse(notes.read('unsaved') ?? 'null');
  if (!words?.after.includes(revision)) return;
  const all = new Uint8Array(blocksIn(words.size).length * blockSize);
  all.set(bytes().subarray(0, words.size));
  for (const [index, text] of words.blocks) {
    if (text !== '') all.set(Uint8Array.from(atob(text), (each) => each.charCodeAt(0)), index * blockSize);
  }
  install(all.subarray(0, words.size));
  put(transaction, bytes(), words.blocks.map(([index]) => index));
}

function watchWrites() {
  const write = game.FS.write;
  const knownFolder = game.FS.analyzePath(folder).object;
  game.FS.write = (stream, source, offset, length, position, canOwn) => {
    if (stream.node === knownFile) {
      const start = position ?? stream.position;
      for (let index = Math.floor(start / blockSize); index * blockSize < start + length; ++index) changed.add(index);
    }
    if (stream.node.parent === knownFolder && game.hasStarted()) save();
    return write(stream, source, offset, length, position, canOwn);
  };
}

/** Puts the stored file into memory, before the game starts. @param {Game} loaded */
export async function connect(loaded) {
  game = loaded;
  game.FS.mkdirTree(folder);
  await transact(async (transaction) => {
    kept.install(game.FS, await resultOf(transaction.objectStore('head').getAll(kept.keys())));
    await takeNewer(transaction);
    storeLastWords(transaction);
  }).then(() => {
    revision = nextRevision || revision;
    notes.remove('unsaved');
  }, () => (revision = '')); // The first save tries again, and tells the game.
  watchWrites();

  addEventListener('focus', () => game.hasStarted() && save());
  addEventListener('pagehide', () => {
    if (game.hasStarted()) leaveLastWords();
    tabs.leave();
  });
  // A page that the browser kept for its Back button has given up its game.
  addEventListener('pageshow', (event) => event.persisted && location.reload());
}

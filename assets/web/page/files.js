// @ts-check
// Files into the game, by a dialog or a drop, and out of it as downloads.

import { stepNow } from './loop.js';

/** @typedef {{path: string, file: File}} Found */

/** One more than the game reads, so that it refuses a larger file in its own words. */
const mostBytes = 64 * 2 ** 20 + 1;
/** @type {Game} */
let game;
/** @type {string[]} */
let copies = [];
let count = 0;

/** @param {Game} started */
export function connect(started) {
  game = started;
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === 'file');
    Promise.all(items.map(filesOfItem)).then((found) => open(found.flat()));
  });
}

/** @param {DataTransferItem} item @returns {Promise<Found[]>} */
async function filesOfItem(item) {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) return filesBelow(entry);
  const file = item.getAsFile();
  return file ? [{ path: file.name, file }] : [];
}

/** @param {FileSystemEntry} entry @returns {Promise<Found[]>} */
async function filesBelow(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  while (true) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (some.length === 0) return found.flat();
    for (const each of some) found.push(await filesBelow(each));
  }
}

/** Of a file that an import passes over, only the name counts. @param {File} file @param {boolean} isInFolder @returns {Promise<Uint8Array>} */
async function contentsOf(file, isInFolder) {
  if (isInFolder && !game.isImportable(file.name)) return new Uint8Array();
  const isDatabase = /\.db$/i.test(file.name);
  return new Uint8Array(await file.slice(0, isDatabase ? file.size : mostBytes).arrayBuffer());
}

/** Opens one file or folder, and several as a folder. @param {Found[]} found */
async function open(found) {
  if (found.length === 0) return;
  // Download may give a damaged database beside the good one, whose name is the shorter.
  if (found.every(({ path }) => /^[^/]+\.db$/i.test(path))) found = found.sort((a, b) => a.path.length - b.path.length).slice(0, 1);
  for (const copy of copies) game.FS.unlink(copy);
  copies = [];
  const folder = `/picked/${++count}/${found.length}`;
  for (const { path, file } of found) {
    const copy = `${folder}/${path}`;
    game.FS.mkdirTree(copy.slice(0, copy.lastIndexOf('/')));
    game.FS.writeFile(copy, await contentsOf(file, found.length > 1 || path.includes('/')));
    if (!copies.includes(copy)) copies.push(copy);
  }
  const tops = new Set(found.map(({ path }) => path.split('/')[0]));
  game.open(tops.size === 1 ? `${folder}/${[...tops][0]}` : folder);
  stepNow();
}

/** @param {boolean} isFolder */
export function pick(isFolder) {
  document.getElementById('picker')?.remove();
  const dialog = Object.assign(document.createElement('input'), {
    id: 'picker',
    type: 'file',
    hidden: true,
    multiple: true,
    webkitdirectory: isFolder,
  });
  dialog.addEventListener('change', () =>
    open([...(dialog.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }))),
  );
  document.body.append(dialog); // iOS may discard one that is not in the page, while its dialog is up.
  dialog.click();
}

/** @param {string} name @param {Uint8Array} bytes */
export function download(name, bytes) {
  const address = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** @param {string} encoding @param {Uint8Array} bytes @returns {string | null} Null if they are not valid in it. */
export function decode(encoding, bytes) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes.slice());
  } catch {
    return null;
  }
}

// @ts-check
// Stores the files that the game keeps beside its database: the last good copy, and any database that was damaged.
// The game never changes such a file, but puts a new one in its place.

const folders = ['/data', '/data/backups'];
const isKept = /^\/data\/(minesweeper\.damaged-\d+\.db|backups\/(minesweeper-[\d-]+\.db|order\.txt))$/;
/** They share a store with the database's head, whose key is a number. */
export const keys = () => IDBKeyRange.lowerBound('/');

/** The files as they are stored. @type {Map<string, MemoryFile | null>} */
let stored = new Map();

/** @param {GameFiles} files @returns {Map<string, MemoryFile | null>} */
function present(files) {
  const paths = folders.filter((folder) => files.analyzePath(folder).exists)
    .flatMap((folder) => files.readdir(folder).map((name) => `${folder}/${name}`));
  return new Map(paths.filter((path) => isKept.test(path)).map((path) => [path, files.analyzePath(path).object]));
}

/** @param {GameFiles} files @param {{path: string, bytes: Uint8Array}[]} kept */
export function install(files, kept) {
  for (const folder of folders) files.mkdirTree(folder);
  for (const { path, bytes } of kept) files.writeFile(path, bytes);
  stored = present(files);
}

/**
 * Stores what has changed. Each change is tried once, so that a file that does not fit costs no time at every move.
 * @param {GameFiles} files @param {(work: (transaction: IDBTransaction) => Promise<void>) => Promise<void>} transact
 */
export async function save(files, transact) {
  const before = stored;
  stored = present(files);
  const changed = [...stored.keys()].filter((path) => stored.get(path) !== before.get(path));
  const gone = [...before.keys()].filter((path) => !stored.has(path));
  if (changed.length + gone.length === 0) return;
  await transact(async (transaction) => {
    const store = transaction.objectStore('head');
    for (const path of gone) store.delete(path);
    for (const path of changed) store.put({ path, bytes: files.readFile(path) }, path);
  });
}

/** @param {GameFiles} files @returns {string[]} */
export const damaged = (files) => [...present(files).keys()].filter((path) => path.includes('.damaged-'));

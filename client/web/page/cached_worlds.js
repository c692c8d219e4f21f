/* The client's cache of downloaded worlds, between visits. The client keeps it as a folder, as on
 * any system, and this copies that to IndexedDB: localStorage is small, and is for what cannot be
 * had again. If the browser refuses, worlds are only downloaded again. */
import { DATA_FOLDER } from './kept_files.js';

export const CACHE_FOLDER = `${DATA_FOLDER}/world-cache`;

/** @typedef {{ path: string, used: number, contents: Blob }} CachedWorld */

const STORE = 'worlds';
/* For a database that does not answer, after which the game starts without it. */
const PATIENCE_MS = 2000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
    new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });

export class CachedWorlds {
    /** @type {IDBDatabase | null} */
    database = null;
    /** @type {Map<string, number>} By path: when it was last used, as the database has it. */
    known = new Map();

    /** @param {import('./kept_files.js').Files} files */
    constructor(files) {
        this.files = files;
        files.mkdirTree(CACHE_FOLDER);
        /* Using a world only changes its time, of which the client does not tell. */
        document.addEventListener('visibilitychange', () => this.save());
    }

    /** Fills the folder. Never fails. */
    load() {
        const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
        return Promise.race([this.read().catch(() => {}), patience]);
    }

    async read() {
        const opening = indexedDB.open('blupi-world-cache');
        opening.onupgradeneeded = () =>
            opening.result.createObjectStore(STORE, { keyPath: 'path' });
        this.database = await resultOf(opening);
        const store = this.database.transaction(STORE).objectStore(STORE);
        /** @type {CachedWorld[]} */
        const worlds = await resultOf(store.getAll());
        for (const { path, used, contents } of worlds) {
            try {
                this.files.writeFile(path, new Uint8Array(await contents.arrayBuffer()));
                this.files.utime(path, used, used);
            } catch {
                /* The browser has lost it. As it has no file, the next save removes it. */
            }
            this.known.set(path, used);
        }
    }

    /** Stores what has changed, once C has returned and nothing is half written. Never fails. */
    save() {
        Promise.resolve()
            .then(() => this.write())
            .catch(() => {});
    }

    write() {
        const store = this.database?.transaction(STORE, 'readwrite').objectStore(STORE);
        const names = this.files.readdir(CACHE_FOLDER).filter((name) => name.endsWith('.pack'));
        const paths = names.map((name) => `${CACHE_FOLDER}/${name}`);
        for (const path of [...this.known.keys()].filter((known) => !paths.includes(known))) {
            store?.delete(path);
            this.known.delete(path);
        }
        for (const path of paths) {
            const used = Number(this.files.stat(path).mtime);
            if (used !== this.known.get(path)) {
                store?.put({ path, used, contents: new Blob([this.files.readFile(path)]) });
                this.known.set(path, used);
            }
        }
    }
}

/* The client's data folder, between visits and between tabs. localStorage writes at once, unlike
 * IndexedDB, so a key outlives a tab that is closed straight after it was made. */

/**
 * Emscripten's files, which are in memory.
 * @typedef {object} Files
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => { mode: number }} stat
 * @property {(mode: number) => boolean} isFile
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string) => void} unlink
 * @property {(path: string, contents: Uint8Array | string) => void} writeFile
 */

export const DATA_FOLDER = '/data';

/* Other pages of the same origin share the storage. */
const PREFIX = 'blupi:';
/* It knows a server by host and port, which those under different paths have in common. */
const KNOWN_SERVERS = `${DATA_FOLDER}/known_servers`;

/** @param {string} path */
const nameOf = (path) =>
    PREFIX + path + (path === KNOWN_SERVERS ? ` ${new URL('.', location.href).pathname}` : '');
/** @param {string} name */
const pathOf = (name) => name.slice(PREFIX.length).split(' ')[0];

/** @param {Uint8Array} bytes A character is made of each. */
const toText = (bytes) => new TextDecoder('utf-16le').decode(new Uint16Array(bytes));
/** @param {string} text */
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** @returns {[string, string][]} Paths and contents: none, if the browser refuses. */
function stored() {
    try {
        return Object.entries(localStorage)
            .filter(([name]) => name.startsWith(`${PREFIX}${DATA_FOLDER}/`))
            .filter(([name]) => name === nameOf(pathOf(name)))
            .map(([name, text]) => [pathOf(name), text]);
    } catch {
        return [];
    }
}

/* To the client, another tab is then another program that shares its folder, as may happen on any
 * system: it takes that one's key, merges settings with it, and adds to the same best times. */
export class KeptFiles {
    /** @type {Map<string, string>} By path: what the storage had when we last read or wrote it. */
    known = new Map();

    /** @param {Files} files */
    constructor(files) {
        this.files = files;
        files.mkdirTree(DATA_FOLDER);
        this.load();
        window.addEventListener('storage', (event) => this.follow(event));
        window.addEventListener('pageshow', () => this.load()); /* After Back. */
    }

    load() {
        for (const [path, text] of stored()) {
            if (text !== this.known.get(path)) {
                this.known.set(path, text);
                this.files.writeFile(path, toBytes(text));
            }
        }
    }

    /** @returns {string[]} */
    list() {
        return this.files
            .readdir(DATA_FOLDER)
            .map((name) => `${DATA_FOLDER}/${name}`)
            .filter((path) => this.files.isFile(this.files.stat(path).mode));
    }

    /** @param {StorageEvent} event What another tab has written, or removed. */
    follow({ key, newValue }) {
        const removed = this.list().find((path) => nameOf(path) === key && newValue === null);
        if (removed) {
            this.known.delete(removed);
            this.files.unlink(removed);
        }
        this.load();
    }

    /** @returns {string[]} The files that the browser refuses, or has no room for. */
    save() {
        this.load(); /* Of two tabs that make a key in the same moment, the first wins. */
        const paths = this.list();
        const refused = paths.filter((path) => !this.store(path, toText(this.files.readFile(path))));
        /* A file that was renamed keeps its old name until the new one is safe. */
        for (const path of refused.length === 0 ? this.known.keys() : []) {
            if (!paths.includes(path)) {
                localStorage.removeItem(nameOf(path));
                this.known.delete(path);
            }
        }
        return refused;
    }

    /**
     * @param {string} path
     * @param {string} text
     */
    store(path, text) {
        try {
            if (text !== this.known.get(path)) {
                localStorage.setItem(nameOf(path), text);
                this.known.set(path, text);
            }
            return true;
        } catch {
            return false;
        }
    }
}

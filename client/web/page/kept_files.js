/* The client's data folder, between visits and between tabs. localStorage writes at once, unlike
 * IndexedDB, so a key outlives a tab that is closed straight after it was made. */

/**
 * Emscripten's files, which are in memory.
 * @typedef {object} Files
 * @property {({ node: object } | null)[]} streams The files that are open.
 * @property {(node: object) => string} getPath
 * @property {(path: string) => { exists: boolean }} analyzePath
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => { ino: number, mode: number, mtime: Date }} stat
 * @property {(mode: number) => boolean} isFile
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string) => void} unlink
 * @property {(path: string) => void} rmdir
 * @property {(path: string, used: number, changed: number) => void} utime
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
const pathOf = (name) =>
    name.startsWith(`${PREFIX}${KNOWN_SERVERS} `) ? KNOWN_SERVERS : name.slice(PREFIX.length);
/** @param {string} path */
export const folderOf = (path) => path.slice(0, path.lastIndexOf('/'));

/** @param {string} path Where the time of its last change is, by which the menus list worlds. */
const clockOf = (path) => `${PREFIX}changed ${path}`;

/** @param {Uint8Array} bytes A character is made of each. */
const toText = (bytes) => new TextDecoder('utf-16le').decode(new Uint16Array(bytes));
/** @param {string} text */
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** @param {string} name Of an item in the storage. */
const isOurFile = (name) =>
    name.startsWith(`${PREFIX}${DATA_FOLDER}/`) && name === nameOf(pathOf(name));
/** @param {string} path Not a draft or a world, which have folders. */
const isAtTop = (path) => folderOf(path) === DATA_FOLDER;

/** @returns {string[]} Paths: none, if the browser refuses. */
function stored() {
    try {
        return Object.keys(localStorage).filter(isOurFile).map(pathOf);
    } catch {
        return [];
    }
}

/**
 * What has become of a file. One that is `contested` has been changed by another tab.
 * @typedef {'kept' | 'full' | 'refused' | 'contested'} Fate
 */

/* To the client, another tab is then another program that shares its folder, as may happen on any
 * system: it takes that one's key, merges settings with it, and adds to the same best times. */
export class KeptFiles {
    /** @type {Map<string, string>} By path: what the storage had when we last read or wrote it. */
    known = new Map();
    /** @type {Set<string>} Files that were open here when another tab changed them. */
    contested = new Set();
    /** @type {Map<string, string>} By path: the stamp of a file that is as the storage has it. */
    stamps = new Map();

    /** @param {Files} files */
    constructor(files) {
        this.files = files;
        files.mkdirTree(DATA_FOLDER);
        this.load();
        window.addEventListener('storage', (event) => this.follow(event));
        window.addEventListener('pageshow', () => this.load()); /* After Back. */
    }

    /** @param {string} path */
    isOpen(path) {
        return this.files.streams.some((open) => open && this.files.getPath(open.node) === path);
    }

    /**
     * Takes what the storage has, unless that would pull a draft from under the client.
     * @param {string} path
     * @param {string | null} text Null if it has been removed.
     */
    adopt(path, text) {
        if (!isAtTop(path) && this.isOpen(path)) {
            this.contested.add(path);
            return;
        }
        this.contested.delete(path);
        this.stamps.delete(path);
        if (text === null) {
            this.known.delete(path);
            if (this.files.analyzePath(path).exists) {
                this.files.unlink(path);
            }
        } else {
            this.known.set(path, text);
            this.files.mkdirTree(folderOf(path));
            this.files.writeFile(path, toBytes(text));
            const changed = Number(localStorage.getItem(clockOf(path)) ?? Date.now());
            this.files.utime(path, changed, changed);
        }
    }

    load(paths = stored()) {
        for (const path of paths) {
            const text = localStorage.getItem(nameOf(path));
            if (text !== this.known.get(path)) {
                this.adopt(path, text);
            }
        }
    }

    /** @param {string} path */
    isFile(path) {
        return this.files.isFile(this.files.stat(path).mode);
    }

    /** @param {string} folder */
    list(folder) {
        return this.files
            .readdir(folder)
            .map((name) => `${folder}/${name}`)
            .filter((path) => this.isFile(path));
    }

    /** @param {StorageEvent} event What another tab has written, or removed. */
    follow({ key, newValue }) {
        if (key && isOurFile(key)) {
            const text = localStorage.getItem(key); /* It may have changed again since. */
            if (text === null ? newValue === null : text !== this.known.get(pathOf(key))) {
                this.adopt(pathOf(key), text);
            }
        }
    }

    /**
     * Forgets those of a folder's files that are gone.
     * @param {string} folder
     */
    prune(folder) {
        const paths = new Set(this.list(folder));
        for (const path of this.known.keys()) {
            if (folderOf(path) === folder && !paths.has(path)) {
                localStorage.removeItem(nameOf(path));
                localStorage.removeItem(clockOf(path));
                this.known.delete(path);
                this.stamps.delete(path);
            }
        }
    }

    /**
     * Keeps the files at the top of the data folder.
     * @returns {string[]} Those that the browser refuses, or has no room for.
     */
    save() {
        /* Of two tabs that make a key in the same moment, the first wins. */
        this.load(stored().filter(isAtTop));
        const refused = this.list(DATA_FOLDER).filter((path) => this.store(path) !== 'kept');
        /* A file that was renamed keeps its old name until the new one is safe. */
        if (refused.length === 0) {
            this.prune(DATA_FOLDER);
        }
        return refused;
    }

    /**
     * Keeps a draft or a world, or the names in a folder of them.
     * @param {string} path
     * @returns {Fate}
     */
    keep(path) {
        if ([...this.contested].some((other) => this.isOpen(other))) {
            return 'contested';
        }
        if (this.contested.size > 0) {
            this.load();
        }
        if (this.isFile(path)) {
            return this.store(path);
        }
        this.prune(path); /* First, so that a file that was renamed has its own room. */
        const fates = this.list(path)
            .filter((file) => !file.endsWith('.lock'))
            .map((file) => this.store(file));
        return fates.find((fate) => fate !== 'kept') ?? 'kept';
    }

    /**
     * @param {string} path
     * @returns {Fate}
     */
    store(path) {
        const { ino, mtime } = this.files.stat(path);
        const stamp = `${ino} ${Number(mtime)}`;
        if (stamp === this.stamps.get(path)) {
            return 'kept';
        }
        const text = toText(this.files.readFile(path));
        try {
            if (text !== this.known.get(path)) {
                if (!isAtTop(path)) {
                    localStorage.setItem(clockOf(path), `${Date.now()}`);
                }
                localStorage.setItem(nameOf(path), text);
                this.known.set(path, text);
            }
            /* Until the clock has moved on, another write would leave the same stamp. */
            if (Number(mtime) < Date.now()) {
                this.stamps.set(path, stamp);
            }
            return 'kept';
        } catch (error) {
            return /** @type {Error} */ (error).name === 'QuotaExceededError' ? 'full' : 'refused';
        }
    }
}

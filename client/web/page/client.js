/* The C client, compiled to WebAssembly: all that it and the page know of each other. */
import { CACHE_FOLDER, CachedWorlds } from './cached_worlds.js';
import { download } from './download.js';
import { canvas } from './elements.js';
import { DATA_FOLDER, folderOf, KeptFiles } from './kept_files.js';
import { site } from './site.js';

/**
 * What the client calls, through client/web's library.
 * @typedef {object} PageCalls
 * @property {() => void} notKept The browser would not keep a file of its data.
 * @property {(fate: import('./kept_files.js').Fate) => void} workNotKept Nor a draft or a world.
 * @property {() => void} started The first frame is drawn.
 * @property {(reason: string) => void} failed It has ended.
 * @property {() => void} outdated The server speaks another version of the protocol.
 * @property {(on: boolean) => void} typing It wants text, or keys again.
 * @property {(name: 'game' | 'top-menu' | 'inner-menu') => void} screen What it shows now.
 * @property {(on: boolean) => void} unsaved There is work that has not been saved as a world.
 * @property {(on: boolean) => void} fullscreen The player has changed that setting.
 * @property {() => void} pickWorld The player wants to open a file.
 * @property {(name: string, contents: Uint8Array<ArrayBuffer>) => void} download
 *
 * What Emscripten's script makes.
 * @typedef {object} Runtime
 * @property {(words: string[]) => void} callMain
 * @property {(name: string, result: 'boolean' | null, types: string[], values: string[]) => boolean} ccall
 * @property {import('./kept_files.js').Files} FS
 */

export class Client {
    /** @param {Runtime} runtime */
    constructor(runtime) {
        this.runtime = runtime;
        this.keptFiles = new KeptFiles(runtime.FS);
    }

    /** @param {string[]} words A command line, as blupi-client takes. */
    start(words) {
        this.runtime.callMain(['--data-dir', DATA_FOLDER, ...words]);
    }

    /** Now, and not when the display is ready. */
    runFrame() {
        this.runtime.ccall('web_frame', null, [], []);
    }

    /** @param {string} path */
    readFile(path) {
        return this.runtime.FS.readFile(path);
    }

    /**
     * @param {string} path
     * @param {Uint8Array | string} contents
     */
    writeFile(path, contents) {
        this.runtime.FS.mkdirTree(folderOf(path));
        this.runtime.FS.writeFile(path, contents);
    }

    /** @param {string} text Typed, composed or pasted. */
    type(text) {
        this.runtime.ccall('web_text', null, ['string'], [text]);
    }

    /** @param {string} text What an input method has so far. */
    compose(text) {
        this.runtime.ccall('web_compose', null, ['string'], [text]);
    }

    /** @param {string[]} paths Files that were dropped or picked together. */
    drop(paths) {
        for (const path of paths) {
            this.runtime.ccall('web_drop', null, ['string'], [path]);
        }
        this.runtime.ccall('web_end_drop', null, [], []);
    }

    /** @param {string} folder With all that is in it, if it is there. */
    removeFolder(folder) {
        const { FS } = this.runtime;
        if (FS.analyzePath(folder).exists) {
            this.keptFiles.list(folder).forEach((path) => FS.unlink(path));
            for (const name of FS.readdir(folder).filter((entry) => !/^\.\.?$/.test(entry))) {
                this.removeFolder(`${folder}/${name}`);
            }
            FS.rmdir(folder);
        }
    }

    /** Unless there is one. */
    makeKey() {
        this.runtime.ccall('web_make_key', null, [], []);
    }

    /** @param {string} path */
    isKeyFile(path) {
        return this.runtime.ccall('web_is_key_file', 'boolean', ['string'], [path]);
    }
}

/**
 * Downloads the client and gives it its files, but does not start it.
 * @param {PageCalls} page
 * @param {(fraction: number) => void} onProgress
 */
export async function loadClient(page, onProgress) {
    const files = [site.script, site.wasm, site.texts, ...Object.values(site.binaries)];
    const [script, wasm, texts, ...binaries] = await download(files, onProgress);

    const scriptUrl = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    /** @type {{ default: (settings: object) => Promise<Runtime> }} */
    const { default: createRuntime } = await import(scriptUrl);
    const wasmBinary = await wasm.arrayBuffer();
    const onAbort = (/** @type {unknown} */ cause) => page.failed(String(cause));
    const sync = (/** @type {string} */ path) => {
        const folder = client.keptFiles.isFile(path) ? folderOf(path) : path;
        if (folder === CACHE_FOLDER) {
            cachedWorlds.save();
            return 'kept';
        }
        if (folder.startsWith(`${DATA_FOLDER}/`)) {
            const fate = client.keptFiles.keep(path); /* At once: an edit waits for the answer. */
            if (fate !== 'kept') {
                page.workNotKept(fate);
            }
            return fate;
        }
        /* Once C has returned, when no database is left half written. */
        queueMicrotask(() => client.keptFiles.save().length > 0 && page.notKept());
        return 'kept';
    };
    const settings = { canvas, page: { ...page, sync }, wasmBinary, onAbort };
    const client = new Client(await createRuntime(settings));
    const cachedWorlds = new CachedWorlds(client.runtime.FS);
    await cachedWorlds.load();
    /* Only the client's own: the browsers inside chat apps add scripts, which often fail. */
    window.addEventListener('error', ({ error, filename, message }) => {
        if (filename === scriptUrl || error instanceof WebAssembly.RuntimeError) {
            page.failed(message);
        }
    });

    for (const [index, path] of Object.keys(site.binaries).entries()) {
        client.writeFile(path, new Uint8Array(await binaries[index].arrayBuffer()));
    }
    for (const [path, contents] of Object.entries(JSON.parse(await texts.text()))) {
        client.writeFile(path, contents);
    }
    return client;
}

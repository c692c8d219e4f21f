/* World files on their way in, by a drop or the browser's own picker. */
import { element } from './elements.js';
import { showToast } from './messages.js';

/** @typedef {import('./client.js').Client} Client */
/** @typedef {{ path: string, file: File }} Arrival Its path is the one within what was dropped. */

const DROP_FOLDER = '/tmp/dropped';
/* One more than the client takes, so that it is the one to say that a film is too large. */
const MAX_READ_BYTES = (64 << 20) + 1;
const MAX_FILES = 200;

const chooser = element('world-file', HTMLInputElement);

export const pickWorld = () => chooser.click();

/**
 * @param {FileSystemEntry} entry
 * @param {Arrival[]} found
 */
async function gather(entry, found) {
    if (found.length < MAX_FILES && entry.isFile) {
        const reading = /** @type {FileSystemFileEntry} */ (entry);
        const file = await new Promise((done, fail) => reading.file(done, fail));
        found.push({ path: entry.fullPath.slice(1), file });
    } else if (entry.isDirectory) {
        const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
        /** @type {FileSystemEntry[]} */
        let batch;
        do {
            batch = await new Promise((done, fail) => reader.readEntries(done, fail));
            for (const inner of batch) {
                await gather(inner, found);
            }
        } while (batch.length > 0 && found.length < MAX_FILES);
    }
}

/**
 * @param {Client} client
 * @param {Arrival[]} arrivals
 */
async function open(client, arrivals) {
    /** @type {Map<string, Uint8Array>} */
    const files = new Map();
    for (const { path, file } of arrivals.slice(0, MAX_FILES)) {
        const contents = await file.slice(0, MAX_READ_BYTES).arrayBuffer();
        files.set(`${DROP_FOLDER}/${path}`, new Uint8Array(contents));
    }
    client.removeFolder(DROP_FOLDER);
    for (const [path, contents] of files) {
        client.writeFile(path, contents);
    }
    client.drop([...files.keys()]);
}

/** @param {FileList | null | undefined} files */
const loose = (files) => Array.from(files ?? [], (file) => ({ path: file.name, file }));

/** @param {DataTransfer} transfer It is emptied as soon as anything is awaited. */
async function arrivalsOf(transfer) {
    const entries = Array.from(transfer.items).flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (!entries.some((entry) => entry.isDirectory)) {
        return loose(transfer.files);
    }
    /** @type {Arrival[]} */
    const found = [];
    for (const entry of entries) {
        await gather(entry, found);
    }
    return found;
}

/** @param {Client} client */
export function acceptWorldFiles(client) {
    const take = (/** @type {Promise<Arrival[]>} */ arriving) =>
        arriving
            .then((arrivals) => (arrivals.length > 0 ? open(client, arrivals) : undefined))
            .catch((/** @type {Error} */ error) => showToast(`It cannot be read: ${error.message}`));
    window.addEventListener('dragover', (event) => event.preventDefault());
    window.addEventListener('drop', (event) => {
        event.preventDefault(); /* Or the browser would leave the game, to show the file. */
        if (event.dataTransfer) {
            take(arrivalsOf(event.dataTransfer));
        }
    });
    const button = element('open-world', HTMLButtonElement);
    button.addEventListener('click', () => {
        button.blur();
        pickWorld();
    });
    chooser.addEventListener('change', () => {
        take(Promise.resolve(loose(chooser.files)));
        chooser.value = ''; /* Or choosing the same file again would be no change. */
    });
}

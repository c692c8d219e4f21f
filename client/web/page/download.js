/* Fetching the game's files, with progress. */
import { Problem } from './messages.js';

/** @typedef {import('./site.js').SiteFile} SiteFile */

const STALL_MS = 60_000;

/**
 * @param {SiteFile} file
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onReceived Is given the count so far.
 */
async function receive(file, cache, onReceived) {
    const stall = new AbortController();
    let timer = setTimeout(() => stall.abort(), STALL_MS);
    const response = await fetch(file.url, { cache, signal: stall.signal });
    if (!response.ok || !response.body) {
        throw new Error(`the host answered ${response.status}`);
    }
    const reader = response.body.getReader();
    const pieces = [];
    let received = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), STALL_MS);
        pieces.push(piece.value);
        received += piece.value.length;
        onReceived(Math.min(received, file.size));
    }
    clearTimeout(timer);
    return new Blob(pieces);
}

/**
 * Some hosts label a gzip file so that the browser has unpacked it already.
 * @param {SiteFile} file
 * @param {Blob} received
 */
async function unpack(file, received) {
    if (received.size === file.unpackedSize) {
        return received;
    }
    if (received.size !== file.size) {
        throw new Error('it is not the right file');
    }
    return new Response(received.stream().pipeThrough(new DecompressionStream('gzip'))).blob();
}

/**
 * A name never gets other contents, so a cached copy is good whatever the host says of its age.
 * The second try is for a broken connection, and for a cache that holds an error.
 * @param {SiteFile} file
 * @param {(bytes: number) => void} onReceived
 */
function downloadOne(file, onReceived) {
    /** @param {RequestCache} cache */
    const attempt = async (cache) => unpack(file, await receive(file, cache, onReceived));
    return attempt('force-cache')
        .catch(() => attempt('reload'))
        .catch((/** @type {Error} */ error) => {
            throw new Problem(
                'The game could not be downloaded. Check your connection, and that the host is ' +
                    `still up. (${file.url}: ${error.message})`,
            );
        });
}

/**
 * @param {SiteFile[]} files
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Blob[]>} In the same order.
 */
export function download(files, onProgress) {
    const total = files.reduce((sum, file) => sum + file.size, 0);
    const received = files.map(() => 0);
    return Promise.all(
        files.map((file, index) =>
            downloadOne(file, (bytes) => {
                received[index] = bytes;
                onProgress(received.reduce((sum, count) => sum + count) / total);
            }),
        ),
    );
}

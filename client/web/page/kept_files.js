/* The client's data folder, between visits. localStorage writes at once, unlike IndexedDB, so a key
 * outlives a tab that is closed straight after it was made. */

export const DATA_FOLDER = '/data';

/* Other pages of the same origin share the storage. */
const PREFIX = 'blupi:';

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {boolean} False if the browser refuses, or has no room. It then keeps what it had.
 */
export function keepFile(path, bytes) {
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
    try {
        localStorage.setItem(PREFIX + path, text);
        return true;
    } catch {
        return false;
    }
}

/** @returns {[string, Uint8Array][]} Paths and contents: none, if the browser refuses. */
export function keptFiles() {
    try {
        return Object.entries(localStorage)
            .filter(([name]) => name.startsWith(`${PREFIX}${DATA_FOLDER}/`))
            .map(([name, text]) => [
                name.slice(PREFIX.length),
                Uint8Array.from(String(text), (character) => character.charCodeAt(0)),
            ]);
    } catch {
        return [];
    }
}

/* What tools/site wrote into this page about the files beside it. */

/**
 * @typedef {object} SiteFile
 * @property {string} url Relative to the page, and named after its contents.
 * @property {number} size Bytes that the url gives.
 * @property {number} unpackedSize More than that, if the url names a gzip file.
 *
 * @typedef {object} Site
 * @property {string} build Changes whenever any file does.
 * @property {boolean} hasGame Whether the page's host is a game server.
 * @property {SiteFile} script
 * @property {SiteFile} wasm
 * @property {SiteFile} texts JSON: the assets that are text, by the path that the client opens.
 * @property {Record<string, SiteFile>} binaries The other assets, likewise.
 */

/** @type {Site} */
export const site = JSON.parse(document.getElementById('site')?.textContent ?? '');

/**
 * Reloads if the host has a newer page than this, whose files may be gone or whose protocol may be
 * over. The check also replaces the browser's copy, so the reload cannot bring this page back.
 * @returns {Promise<boolean>} Whether it does.
 */
export async function reloadIfStale() {
    const response = await fetch(location.href, { cache: 'reload' }).catch(() => null);
    const html = response?.ok ? await response.text() : '';
    const latest = new DOMParser().parseFromString(html, 'text/html').getElementById('site');
    const stale = latest !== null && !latest.textContent?.includes(site.build);
    if (stale) {
        location.reload();
    }
    return stale;
}

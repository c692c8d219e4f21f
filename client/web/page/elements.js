/* The parts of page.html, with their types. */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) {
        throw new TypeError(`the page has no ${type.name} called ${id}`);
    }
    return found;
}

export const canvas = element('canvas', HTMLCanvasElement);

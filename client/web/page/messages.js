/* What the page says. All of it is set as text, as some of it comes from servers and files. */
import { element } from './elements.js';

const TOAST_MS = 12_000;

const cover = element('cover', HTMLElement);
const progress = element('progress', HTMLProgressElement);
const status = element('status', HTMLElement);
const reload = element('reload', HTMLButtonElement);
const toast = element('toast', HTMLElement);

let toastTimer = 0;

/** An error whose message is written for the player. */
export class Problem extends Error {}

const hasStopped = () => cover.classList.contains('stopped');

export const isCovered = () => !cover.hidden;

/** @param {number} fraction Of the download. */
export function showProgress(fraction) {
    if (!hasStopped()) {
        progress.value = fraction;
        status.textContent = fraction < 1 ? `Loading… ${Math.floor(100 * fraction)}%` : 'Starting…';
    }
}

export function showGame() {
    cover.hidden = !hasStopped();
}

/**
 * Covers the game for good. The first reason stands, as later ones follow from it.
 * @param {string} reason
 */
export function showStop(reason) {
    if (hasStopped()) {
        return;
    }
    cover.classList.add('stopped');
    cover.hidden = reload.hidden = false;
    progress.hidden = true;
    status.textContent = reason;
    if (document.pointerLockElement) {
        document.exitPointerLock();
    }
    reload.addEventListener('click', () => location.reload());
    reload.focus();
}

/** @param {string} text */
export function showToast(text) {
    toast.textContent = text;
    toast.hidden = false;
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
}

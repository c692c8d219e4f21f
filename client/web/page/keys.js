/* Who gets a key. SDL listens on the window and cancels all that it hears, so whatever is for the
 * browser or the page is stopped before it. */

const BROWSER_KEYS = new Set(['F5', 'F11', 'F12']);
/* While typing, the rest are for the text field, whose caret must not leave the end. */
const MENU_KEYS = new Set([
    'Enter',
    'Escape',
    'Tab',
    'ArrowUp',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
    'Home',
]);
const KEY_CODES = { Backspace: 8, Enter: 13 };
const INPUT_METHOD_CODE = 229;

/**
 * Presses a key for the client alone.
 * @param {keyof typeof KEY_CODES} key
 */
export function pressKey(key) {
    for (const type of ['keydown', 'keyup']) {
        window.dispatchEvent(new KeyboardEvent(type, { key, code: key, keyCode: KEY_CODES[key] }));
    }
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} typing
 */
function isForGame(event, typing) {
    if (event.ctrlKey || event.metaKey || BROWSER_KEYS.has(event.key)) {
        return false;
    }
    const composing = event.isComposing || event.keyCode === INPUT_METHOD_CODE;
    return !typing || (MENU_KEYS.has(event.key) && !composing);
}

/**
 * A key that goes up always reaches the client, so that none stays held.
 * @param {() => boolean} isPageInFront
 * @param {() => boolean} isTyping
 */
export function shareKeys(isPageInFront, isTyping) {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
        if (!event.isTrusted) {
            return;
        }
        if (isPageInFront() || !isForGame(event, isTyping())) {
            event.stopImmediatePropagation();
            return;
        }
        event.preventDefault();
        if (event.key === 'Enter' && !event.code) {
            event.stopImmediatePropagation(); /* A phone's has no position, which SDL goes by. */
            pressKey('Enter');
        }
    }
    window.addEventListener('keydown', onKeyDown, { capture: true });
    window.addEventListener('keypress', (event) => event.stopImmediatePropagation(), {
        capture: true,
    });
    /* Space works a button as it goes up, unless that is cancelled. */
    window.addEventListener(
        'keyup',
        (event) => event.key === ' ' && isPageInFront() && event.stopImmediatePropagation(),
        { capture: true },
    );
}

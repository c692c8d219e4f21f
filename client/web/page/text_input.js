/* Text is typed into a hidden field, which brings the browser's paste, its input methods and a
 * phone's keyboard. The client is told how the field changes, as phones name no keys. */
import { canvas, element } from './elements.js';
import { pressKey } from './keys.js';

/** @typedef {import('./client.js').Client} Client */

/* Stands for what the client's line held before, so that Backspace always has something to erase. */
const FILLER = ' ';
const MAX_CHARACTERS = 1024; /* Of one change: more than any line holds. */

const field = element('typing', HTMLInputElement);

let wanted = false;
let composing = false;
let passedOn = FILLER; /* The field, as the client last heard of it. */

export const isTyping = () => wanted;

function clear() {
    field.value = passedOn = FILLER;
}

/** @returns {{ erased: number, added: string }} At the end of the line, since it was passed on. */
function change() {
    const before = [...passedOn];
    const after = [...field.value];
    let same = 0;
    while (same < before.length && before[same] === after[same]) {
        same++;
    }
    return {
        erased: before.length - same,
        added: after.slice(same, same + MAX_CHARACTERS).join(''),
    };
}

/** @param {Client} client */
function passOn(client) {
    const { erased, added } = change();
    if (composing) {
        client.compose(added);
        return;
    }
    for (let i = 0; i < Math.min(erased, MAX_CHARACTERS); i++) {
        pressKey('Backspace');
    }
    if (added) {
        client.type(added);
    }
    passedOn = field.value;
    if (!passedOn.startsWith(FILLER)) {
        clear();
    }
}

/** @param {boolean} on */
export function setTyping(on) {
    wanted = on;
    if (on) {
        clear();
        field.focus({ preventScroll: true });
    } else {
        field.blur();
        clear(); /* It may have been a password. */
    }
}

/** @param {Client} client */
export function listenForText(client) {
    field.addEventListener('input', () => passOn(client));
    field.addEventListener('compositionstart', () => (composing = true));
    field.addEventListener('compositionend', () => {
        composing = false;
        client.compose('');
        passOn(client);
    });
    /* This ends a word that is being composed, before the tap can send the line without it. */
    canvas.addEventListener('pointerdown', () => composing && field.blur());
    /* Or the field would lose the focus. */
    canvas.addEventListener('mousedown', (event) => wanted && event.preventDefault());
    /* An iPhone shows its keyboard only for a focus that is given during a touch, so the client
     * must hear of the touch at once. SDL's own listener, on the canvas, has run by now. */
    window.addEventListener('touchend', (event) => {
        if (event.target === canvas) {
            client.runFrame();
            if (wanted) {
                field.blur(); /* A keyboard that was put away comes back only for a new focus. */
                field.focus({ preventScroll: true });
            }
        }
    });
}

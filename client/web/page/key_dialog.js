/* Saving and loading the player's key, as the same file that the native client keeps. */
import { element } from './elements.js';
import { DATA_FOLDER } from './kept_files.js';
import { saveAs } from './save_as.js';

/** @typedef {import('./client.js').Client} Client */

const KEY_NAME = 'player.key';
const KEY_PATH = `${DATA_FOLDER}/${KEY_NAME}`;
const TRIAL_PATH = `/tmp/${KEY_NAME}`;
const MAX_READ_BYTES = 1 << 16; /* Far more than a key, so a film is refused without being read. */

const dialog = element('key', HTMLDialogElement);
const result = element('key-result', HTMLElement);
const chooser = element('key-file', HTMLInputElement);

export const isKeyDialogOpen = () => dialog.open;

/** @param {Client} client */
function save(client) {
    client.makeKey();
    saveAs(KEY_NAME, client.readFile(KEY_PATH));
    result.textContent = `Look for ${KEY_NAME} among your downloads.`;
}

/**
 * @param {Client} client
 * @param {File} file
 */
async function load(client, file) {
    const bytes = new Uint8Array(await file.slice(0, MAX_READ_BYTES).arrayBuffer());
    client.writeFile(TRIAL_PATH, bytes);
    if (!client.isKeyFile(TRIAL_PATH)) {
        result.textContent = `${file.name} is not a key file, like ${KEY_NAME}. Your key is as it was.`;
        return;
    }
    if (
        !confirm('Play with this key from now on? Your present one is lost, unless you saved it.')
    ) {
        return;
    }
    client.writeFile(KEY_PATH, bytes);
    if (client.keptFiles.save().includes(KEY_PATH)) {
        result.textContent =
            'The key is used when you next join, but this browser will not keep it.';
    } else {
        location.reload();
    }
}

/** @param {Client} client */
export function offerKeyDialog(client) {
    element('open-key', HTMLButtonElement).addEventListener('click', () => {
        result.textContent = '';
        dialog.showModal();
    });
    element('save-key', HTMLButtonElement).addEventListener('click', () => save(client));
    element('load-key', HTMLButtonElement).addEventListener('click', () => chooser.click());
    chooser.addEventListener('change', () => {
        const file = chooser.files?.[0];
        if (file) {
            load(client, file).catch(() => {
                result.textContent = `${file.name} cannot be read. Your key is as it was.`;
            });
        }
        chooser.value = ''; /* Or choosing the same file again would be no change. */
    });
}

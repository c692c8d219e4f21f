/* The page: loads the client, starts it as the link asks, and does for it what only a page can. */
import { loadClient } from './client.js';
import { canvas, element } from './elements.js';
import { isKeyDialogOpen, offerKeyDialog } from './key_dialog.js';
import { shareKeys } from './keys.js';
import { isCovered, Problem, showGame, showProgress, showStop, showToast } from './messages.js';
import { saveAs } from './save_as.js';
import { reloadIfStale, site } from './site.js';
import { isTyping, listenForText, setTyping } from './text_input.js';
import { holdViewport, setFullScreen } from './viewport.js';
import { acceptWorldFiles, pickWorld } from './world_files.js';

const stage = element('stage', HTMLElement);

const STORAGE_TROUBLES = {
    full:
        "This browser's storage for the game is full. Download your worlds and delete some, " +
        'or throw away unsaved work, under Build.',
    refused: 'This browser will not keep what you build. Download it before you close the page.',
    contested: 'Another tab has taken up this work. Go on there, or reload this one.',
};

let warnedOfStorage = false;
let warnedOfRefusal = false;

/** @param {Event} event */
const askBeforeLeaving = (event) => event.preventDefault();

/** @type {import('./client.js').PageCalls} */
const pageCalls = {
    notKept() {
        if (!warnedOfStorage) {
            warnedOfStorage = true;
            showToast(
                'This browser will not keep your key or settings. ' +
                    'To be the same player next time, save the key from the menu.',
            );
        }
    },
    workNotKept(fate) {
        if (fate !== 'kept' && !(fate === 'refused' && warnedOfRefusal)) {
            warnedOfRefusal ||= fate === 'refused';
            showToast(STORAGE_TROUBLES[fate]);
        }
    },
    started: showGame,
    failed: (reason) => showStop(`The game has stopped: ${reason}`),
    outdated: reloadIfStale,
    typing: setTyping,
    screen: (name) => (stage.dataset.screen = name),
    unsaved: (on) => (window.onbeforeunload = on ? askBeforeLeaving : null),
    fullscreen: setFullScreen,
    pickWorld,
    download: saveAs,
};

/* Before the download, which would be for nothing. */
function checkBrowser() {
    const context = document.createElement('canvas').getContext('webgl2');
    if (!context) {
        throw new Problem(
            'The game needs WebGL 2, which this browser lacks or has turned off. Turn on graphics ' +
                'acceleration in its settings, or try a recent Chrome, Edge, Firefox or Safari.',
        );
    }
    context.getExtension('WEBGL_lose_context')?.loseContext();
    if (typeof WebAssembly === 'undefined') {
        throw new Problem('The game needs WebAssembly, which this browser has turned off.');
    }
}

/* All that the client gave the graphics card is gone, so it has to start again. */
function watchContext() {
    canvas.addEventListener('webglcontextlost', (event) => {
        event.preventDefault(); /* Asks for it back. */
        showStop('The browser took the graphics away. The game starts again when they are back.');
    });
    canvas.addEventListener('webglcontextrestored', () => location.reload());
}

/** @returns {string[]} */
function commandLine() {
    const query = new URLSearchParams(location.search);
    const words = (site.hasGame ? ['name'] : ['name', 'world', 'mode'])
        .filter((option) => query.get(option))
        .map((option) => `--${option}=${query.get(option)}`);
    const socket = new URL('ws', location.origin + location.pathname).href.replace('http', 'ws');
    return site.hasGame ? [...words, socket] : words;
}

async function play() {
    if (location.protocol === 'file:') {
        throw new Problem('The game cannot run from a file. Put its folder on any web server.');
    }
    checkBrowser();
    showProgress(0);
    holdViewport();
    watchContext();
    shareKeys(() => isCovered() || isKeyDialogOpen(), isTyping);
    const client = await loadClient(pageCalls, showProgress);
    listenForText(client);
    offerKeyDialog(client);
    acceptWorldFiles(client);
    client.start(commandLine());
}

play().catch(async (/** @type {Error} */ error) => {
    showStop(
        error instanceof Problem ? error.message : `The game could not start: ${error.message}`,
    );
    await reloadIfStale();
});

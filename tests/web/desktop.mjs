/* One visit with keys and a mouse, over plain http, beside a native player. */
import assert from 'node:assert/strict';
import { createPrivateKey } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import {
    DESKTOP,
    MAX_FIRST_VISIT_BYTES,
    startBrowser,
    totalBytes,
    Visitor,
} from './support/browser.mjs';
import { isBlupi, share, showsMenu, showsPlay } from './support/picture.mjs';
import { GameServer, startBot } from './support/programs.mjs';
import { LAN, newFolder, PICTURES } from './support/setting.mjs';
import { until } from './support/until.mjs';

const HIDDEN_SECONDS = Number(process.env.BLUPI_HIDDEN_SECONDS ?? 10);
const COUNTDOWN_MS = 3000; /* Its beeps come too soon to be heard. */
const MARKUP = '<img src=x onerror=alert(1)>';
const BESIDE_BLUPI = [0.15, 0.5, 0.42, 0.9];

/* Says how each AudioContext stands. Asking the page would count as the click that it waits for. */
function reportSound() {
    window.AudioContext = class extends AudioContext {
        constructor(...settings) {
            super(...settings);
            const report = () => console.log(`sound is ${this.state}`);
            this.addEventListener('statechange', report);
            report();
        }

        /* Also says when silence ends, and how loudly, and when it returns. */
        createScriptProcessor(...settings) {
            const node = super.createScriptProcessor(...settings);
            let silent = true;
            const meter = ({ outputBuffer }) => {
                const peak = Math.max(...outputBuffer.getChannelData(0).map(Math.abs));
                if (silent !== (peak === 0)) {
                    console.log(silent ? `sound begins at ${peak.toFixed(3)}` : 'sound ends');
                }
                silent = peak === 0;
            };
            return Object.defineProperty(node, 'onaudioprocess', {
                set(fill) {
                    node.addEventListener('audioprocess', fill);
                    node.addEventListener('audioprocess', meter);
                },
            });
        }
    };
}

/* One sound and the music stay under this. Beeps that had been saved up would add to twice as much. */
async function hearsNoBurst(visitor, from) {
    const [, peak] = await until('some sound', () =>
        /sound begins at (\S+)/.exec(visitor.console.slice(from)),
    );
    assert.ok(Number(peak) < 0.2, peak);
}

/* A world comes in pieces on the bulk channel, whose number is the first byte of each. */
function countPieces(page) {
    const CHANNEL_BULK = 2;
    const pieces = { count: 0 };
    page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => (pieces.count += payload[0] === CHANNEL_BULK)),
    );
    return pieces;
}

/* Ahead of all others, a cached world that cannot be read. Resolves to how many there are then. */
async function addLostWorld() {
    const resultOf = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('blupi-world-cache'));
    const store = database.transaction('worlds', 'readwrite').objectStore('worlds');
    store.put({ path: '/data/world-cache/0.pack', used: 1, contents: null });
    return resultOf(store.count());
}

async function joinsFromLink({ ann, server, pieces }, t) {
    await ann.page.addInitScript(reportSound);
    await ann.page.goto(`${server.link}?name=Ann`);
    assert.ok((await server.player('Ann')).address.startsWith(`${LAN}:`));

    await until('the sound to be opened', () => ann.console.includes('sound is'));
    await sleep(COUNTDOWN_MS);
    assert.doesNotMatch(ann.console, /sound is running/);
    await ann.page.keyboard.press('KeyZ');
    await until('sound after one key', () => ann.console.includes('sound is running'));
    await hearsNoBurst(ann, 0);

    await ann.playing();
    await until('a piece of the world', () => pieces.count > 0);
    assert.equal(await ann.page.evaluate(() => isSecureContext), false);
    const bytes = totalBytes(await ann.transfers());
    t.diagnostic(`the first visit took ${bytes} bytes`);
    assert.ok(bytes > 1_000_000 && bytes <= MAX_FIRST_VISIT_BYTES, `${bytes} bytes`);
}

async function returnsFromCache({ ann, server, pieces }) {
    const { key } = await server.player('Ann');
    await until('the world to be kept', async () => (await ann.page.evaluate(addLostWorld)) === 2);
    pieces.count = 0;
    const from = server.log.length;
    await ann.page.reload();
    await server.logs(new RegExp(`Ann (joined|resumed) from \\S+ with key ${key}`), from);
    await ann.playing();
    await ann.sees('returned', showsPlay);
    assert.equal(pieces.count, 0);
    assert.deepEqual(
        (await ann.transfers()).map(({ name }) => name),
        [ann.page.url()],
    );
}

async function seesNativePlayer(visit) {
    const { ann, server } = visit;
    await ann.sees(
        'alone',
        (picture) => showsPlay(picture) && share(picture, BESIDE_BLUPI, isBlupi) === 0,
    );
    visit.bot = await startBot(visit.test, server, MARKUP, '120 wait\n25 strafe-left');
    await ann.sees(
        'desktop',
        (picture) => showsPlay(picture) && share(picture, BESIDE_BLUPI, isBlupi) > 0.01,
    );
    assert.equal(await ann.page.locator('img[src=x]').count(), 0);
}

async function typesAndPastes({ ann, server }) {
    await ann.chat(async (keyboard) => {
        await keyboard.type('was');
        await keyboard.press('Home');
        await keyboard.type(' herx');
        await keyboard.press('Backspace');
        await keyboard.type('e');
    });
    await server.logs(/<Ann> was here\n/);

    await ann.copy('déjà copié');
    await ann.chat((keyboard) => keyboard.press('Control+V'));
    await server.logs(/<Ann> déjà copié\n/);

    const devtools = await ann.page.context().newCDPSession(ann.page);
    await ann.chat(async (keyboard) => {
        await devtools.send('Input.imeSetComposition', {
            text: 'にほ',
            selectionStart: 2,
            selectionEnd: 2,
        });
        await keyboard.insertText('日本');
    });
    await server.logs(/<Ann> 日本\n/);
}

async function leavesKeysToBrowser({ ann }) {
    await ann.page.evaluate(() => {
        window.pressed = {};
        /* Playwright's keys go to the page alone, so it is enough that nobody cancels them. */
        for (const cancel of ['preventDefault', 'stopImmediatePropagation']) {
            const original = Event.prototype[cancel];
            KeyboardEvent.prototype[cancel] = function () {
                window.pressed[`${this.type} ${this.code}`] = this;
                original.call(this);
            };
        }
    });
    for (const key of ['F5', 'F11', 'Control+KeyB', 'Tab']) {
        await ann.page.keyboard.press(key);
    }
    const cancelled = await ann.page.evaluate(() =>
        ['F5', 'F11', 'KeyB', 'Tab'].filter(
            (code) => window.pressed[`keydown ${code}`]?.defaultPrevented,
        ),
    );
    assert.deepEqual(cancelled, ['Tab']);
}

const holdsPointer = (visitor, held = true) =>
    visitor.page.waitForFunction((wanted) => Boolean(document.pointerLockElement) === wanted, held);

async function pausesWithoutPointer({ ann }) {
    await ann.page.mouse.click(20, 150);
    await holdsPointer(ann);
    await ann.frame();
    await ann.page.evaluate(() => document.exitPointerLock());
    await ann.playing(false);
    await ann.sees('paused', showsMenu);
    await ann.page.keyboard.press('Enter');
    await ann.playing();
    await holdsPointer(ann);
}

async function keepsPlaceWhileHidden({ ann, server }, t) {
    const { number } = await server.player('Ann');
    const from = server.log.length;
    await ann.page.keyboard.press('F3');
    await ann.frame();
    const heard = ann.console.length;
    const other = await ann.page.context().newPage();
    await other.bringToFront();
    await until('the tab to be hidden', () => ann.page.evaluate(() => document.hidden));
    await until('the settings', async () => /net-graph on/.test(await ann.kept('settings.txt')));
    await sleep(HIDDEN_SECONDS * 1000);
    assert.equal((await server.player('Ann')).number, number);

    await until('silence', () => ann.console.includes('sound ends', heard));
    const silence = ann.console.length;
    await other.close();
    await ann.page.bringToFront();
    const shown = Date.now();
    await hearsNoBurst(ann, silence);
    await ann.chat((keyboard) => keyboard.type('back'));
    await server.logs(/<Ann> back\n/);
    t.diagnostic(`chatting ${Date.now() - shown} ms after ${HIDDEN_SECONDS} s hidden`);
    t.diagnostic(
        `the link ${/Ann dropped out/.test(server.log.slice(from)) ? 'was renewed' : 'held'}`,
    );
    assert.doesNotMatch(server.log.slice(from), /Ann (left|joined|did not come back)/);
}

async function reachesExit({ ann, server, bot }) {
    await bot.stop();
    assert.ok(JSON.parse(bot.output).others_seen > 0, bot.output);
    await ann.page.keyboard.down('KeyW');
    await until(
        () => `Ann to finish:\n${server.log}`,
        async () => {
            await ann.page.keyboard.press('Space', { delay: 400 });
            return /over: the exit was reached/.test(server.log);
        },
    );
    await ann.page.keyboard.up('KeyW');
}

async function fillsWindow({ ann }) {
    await until('the pause menu', async () => {
        await ann.page.keyboard.press('Escape');
        await ann.frame();
        return ann.page.isVisible('#tools');
    });
    await holdsPointer(ann, false);
    await ann.page.setViewportSize({ width: 520, height: 340 });
    await ann.page.waitForFunction(() => {
        const { width, height } = document.getElementById('canvas');
        return width === 520 && height === 340;
    });
    for (const wanted of [true, false]) {
        await ann.page.click('#full-screen');
        await ann.page.waitForFunction((on) => Boolean(document.fullscreenElement) === on, wanted);
    }
}

/* What a server sees of a key file. */
function publicKey(file) {
    const X25519_PKCS8 = '302e020100300506032b656e04220420';
    const key = Buffer.from(X25519_PKCS8 + /[0-9a-f]{64}/.exec(file)[0], 'hex');
    const secret = createPrivateKey({ key, format: 'der', type: 'pkcs8' });
    return Buffer.from(secret.export({ format: 'jwk' }).x, 'base64url').toString('hex');
}

async function carriesKey({ ann, server, bot }) {
    const { page } = ann;
    const own = await ann.kept('player.key');
    await page.click('#open-key');

    const choose = (name, contents) =>
        page.setInputFiles('#key-file', {
            name,
            mimeType: 'text/plain',
            buffer: Buffer.from(contents),
        });
    const bad = {
        empty: '',
        cut: own.slice(0, -9),
        huge: Buffer.alloc(1 << 20, 0xff),
        [MARKUP]: 'hello',
    };
    for (const [name, contents] of Object.entries(bad)) {
        await choose(name, contents);
        await page.getByText(`${name} is not a key file`).waitFor();
        assert.equal(await ann.kept('player.key'), own);
    }
    await page.screenshot({ path: path.join(PICTURES, 'key.png') });

    const downloads = newFolder();
    const devtools = await page.context().browser().newBrowserCDPSession();
    await devtools.send('Browser.setDownloadBehavior', {
        behavior: 'allow',
        downloadPath: downloads,
    });
    await page.click('#save-key');
    const saved = path.join(downloads, 'player.key');
    await until(
        'the saved key',
        () => fs.existsSync(saved) && fs.readFileSync(saved, 'utf8') === own,
    );

    /* The native player's, as Notepad would save it again. */
    const native = fs.readFileSync(path.join(bot.folder, 'player.key'), 'utf8');
    page.once('dialog', (question) => question.accept());
    await choose('player.key', `\uFEFF${native.replaceAll('\n', '\r\n')}`);
    await server.logs(new RegExp(`joined from \\S+ with key ${publicKey(native)}`));
    await ann.playing();
}

const STEPS = {
    'a link joins with no click, in 4 MB, and one key starts the sound': joinsFromLink,
    'a reload keeps the key and the world, and fetches only the page': returnsFromCache,
    'the world is drawn, and then a native player in it': seesNativePlayer,
    'chat is typed, pasted and composed': typesAndPastes,
    "the browser's keys are left to it": leavesKeysToBrowser,
    'losing the pointer pauses, and going on takes it again': pausesWithoutPointer,
    'a hidden tab keeps its place, and saves the settings': keepsPlaceWhileHidden,
    'the game follows the window, and goes full screen': fillsWindow,
    "the key is saved, a bad file refused, and a native client's loaded": carriesKey,
    'keys walk and jump to the exit': reachesExit,
};

test('desktop', async (t) => {
    const browser = await startBrowser(t);
    const server = await GameServer.start(t, [`--name=${MARKUP}`]);
    const ann = await Visitor.open(browser.contexts()[0], DESKTOP.viewport);
    const visit = { test: t, server, ann, pieces: countPieces(ann.page) };
    for (const [name, step] of Object.entries(STEPS)) {
        let passed = false;
        await t.test(`desktop: ${name}`, async (subtest) => {
            await step(visit, subtest);
            passed = true;
        });
        assert.ok(
            passed,
            `each step needs the one before it. The page said:\n${ann.console}${ann.errors}`,
        );
    }
    await ann.leave();
});

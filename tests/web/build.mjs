/* Building in a browser: alone on a static host, and as a server's guest. */
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { DESKTOP, newVisitor, startBrowser, Visitor } from './support/browser.mjs';
import { isGrass, share, showsMenu } from './support/picture.mjs';
import { GameServer } from './support/programs.mjs';
import { newFolder } from './support/setting.mjs';
import { startStaticHost } from './support/static_host.mjs';
import { until } from './support/until.mjs';

/* The editor's keys. */
const TYPE = 'Slash';
const SAVE = 'o';

const isRed = (r, g, b) => r > 120 && g < 80 && b < 80;
const showsLawn = (picture) => share(picture, [0.3, 0.5, 0.7, 0.7], isGrass) > 0.3;
const showsRedLawn = (picture) => share(picture, [0.3, 0.5, 0.7, 0.7], isRed) > 0.3;

async function press(visitor, ...keys) {
    for (const key of keys) {
        await visitor.page.keyboard.press(key);
    }
    await visitor.frame();
}

async function write(visitor, key, text) {
    await press(visitor, key);
    await visitor.typing();
    await visitor.page.keyboard.insertText(text);
    await press(visitor, 'Enter');
    await visitor.typing(false);
}

/** The size of all unsaved work, as the browser has it for the next visit. */
const draftSize = ({ page }) =>
    page.evaluate(() =>
        Object.entries(localStorage)
            .filter(([name]) => name.startsWith('blupi:/data/drafts/'))
            .reduce((sum, [, text]) => sum + text.length, 0),
    );

/** `files` has the text of each by name. */
function drop({ page }, files) {
    return page.evaluate((named) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of Object.entries(named)) {
            dataTransfer.items.add(new File([text], name));
        }
        window.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
    }, files);
}

/* One white voxel in the middle of a row of three. */
function smallestVox() {
    const words = (...numbers) => String.fromCharCode(...numbers.flatMap((n) => [n, 0, 0, 0]));
    const size = `SIZE${words(12, 0, 3, 1, 1)}`;
    const voxels = `XYZI${words(8, 0, 1)}\x01\0\0\x01`;
    return `VOX ${words(100)}MAIN${words(0, size.length + voxels.length)}${size}${voxels}`;
}

async function editsOutlastReload(visitor) {
    const { page } = visitor;
    await press(visitor, 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'Enter'); /* Empty Plot. */
    await visitor.playing();
    await visitor.sees('build', showsLawn);
    await write(visitor, TYPE, 'fill -12 10 -12 12 10 12 rgb:ff0000');
    await until('the edit to be kept', async () => (await draftSize(visitor)) > 0);
    await visitor.frame();

    let asked;
    page.once('dialog', (question) => ((asked = question.type()), question.accept()));
    await page.reload();
    assert.equal(asked, 'beforeunload');
    await visitor.playing(false);
    await press(visitor, 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'Enter'); /* Continue. */
    await visitor.playing();
    await visitor.sees('build-again', showsRedLawn);
}

async function fullStorageRefusesAnEdit(visitor) {
    await visitor.page.evaluate(() => {
        for (let size = 1 << 22, filler = ''; size >= 1; size /= 2) {
            try {
                localStorage.setItem('filler', filler + 'x'.repeat(size));
                filler += 'x'.repeat(size);
            } catch {
                /* Half as much may fit. */
            }
        }
    });
    await write(visitor, TYPE, 'fill -12 10 -12 12 10 12 snow');
    await visitor.isWarned(/storage for the game is full/);
    await visitor.sees('build-full', showsRedLawn);
    await visitor.page.evaluate(() => localStorage.removeItem('filler'));
}

async function savesAndDownloads(visitor) {
    const downloads = newFolder();
    const devtools = await visitor.page.context().browser().newBrowserCDPSession();
    await devtools.send('Browser.setDownloadBehavior', {
        behavior: 'allow',
        downloadPath: downloads,
    });
    await write(visitor, SAVE, 'Red lawn');
    const kept = await until('the saved world', () => visitor.kept('worlds/Red lawn.world'));
    assert.match(kept, /rgb:ff0000/);
    assert.doesNotMatch(kept, /snow/);
    await press(visitor, 'ArrowDown', 'Enter');
    const file = path.join(downloads, 'Red lawn.world');
    await until('the download', () => fs.existsSync(file) && `${fs.readFileSync(file)}` === kept);
    await press(visitor, 'Escape');
    await visitor.playing();
    return kept;
}

async function opensWhatIsDropped(visitor, saved) {
    const world = `${saved}import models/Dot.vox at 0 20 0\nname Dropped\n`;
    await drop(visitor, { 'my lawn.world': world });
    await visitor.playing(false);
    await visitor.sees('build-missing', showsMenu);
    await press(visitor, 'Enter');
    await visitor.playing();

    await drop(visitor, { 'dot.vox': smallestVox(), 'my lawn.world': world });
    await visitor.playing(false);
    await visitor.sees('build-dropped', showsMenu);
    await press(visitor, 'ArrowUp', 'Enter'); /* Build. */
    await visitor.playing();
    await write(visitor, SAVE, '');
    await until('the dropped world to be saved', () => visitor.kept('worlds/Dropped.world'));
}

test('build: alone, it outlasts a reload and full storage, and leaves as a file', async (t) => {
    const host = await startStaticHost(t);
    const browser = await startBrowser(t);
    const visitor = await Visitor.open(browser.contexts()[0], DESKTOP.viewport);
    await visitor.page.addInitScript(() => {
        localStorage['blupi:/data/settings.txt'] ??= 'name Ann\n';
    });
    await visitor.page.goto(host.link);
    await visitor.playing(false);
    await editsOutlastReload(visitor);
    await fullStorageRefusesAnEdit(visitor);
    await opensWhatIsDropped(visitor, await savesAndDownloads(visitor));
    await visitor.leave();
});

test('build: a guest builds on a server, and keeps a copy', async (t) => {
    const visitor = await newVisitor(await startBrowser(t));
    const server = await GameServer.start(t, ['--mode', 'build', '--builders', 'everyone']);
    await visitor.page.goto(`${server.link}?name=Ann`);
    await visitor.playing();
    await write(visitor, TYPE, 'fill -8 0 -6 8 0 3 rgb:ff0000');
    await until('the server to have the edit', () => /unsaved/.test(server.command('status')));
    await write(visitor, SAVE, 'Ours');
    assert.match(await until('the copy', () => visitor.kept('worlds/Ours.world')), /rgb:ff0000/);
    await visitor.leave();
});

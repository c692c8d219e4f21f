/* The site on a host that knows nothing of the game. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';

import { MAX_FIRST_VISIT_BYTES, newVisitor, startBrowser, totalBytes } from './support/browser.mjs';
import { isSky, share, showsHub } from './support/picture.mjs';
import { freePort } from './support/programs.mjs';
import { SITE } from './support/setting.mjs';
import { startStaticHost } from './support/static_host.mjs';
import { until } from './support/until.mjs';

/* From the title, and back. The other host answers "No content", which leaves the page in place. */
async function followsLinkOfAnotherHost(visitor, t) {
    const { keyboard } = visitor.page;
    const friend = http.createServer((request, response) => response.writeHead(204).end());
    await once(friend.listen(freePort(), '127.0.0.1'), 'listening');
    t.after(() => {
        friend.close();
        friend.closeAllConnections();
    });
    let asked;
    friend.on('request', ({ url }) => (asked = url));

    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) {
        await keyboard.press(key); /* To "Join a game". */
    }
    await visitor.typing();
    await keyboard.insertText(`http://127.0.0.1:${friend.address().port}/?name=Ann`);
    await keyboard.press('Enter');
    assert.equal(await until('the link to be followed', () => asked), '/?name=Ann');
    await visitor.frame();
    await keyboard.press('Escape');
    await keyboard.press('Escape');
    await visitor.frame();
}

/* As a second tab of the game would, at less cost. Gives the file. */
async function makeKeyInAnotherTab(visitor, host) {
    const key = `blupi-secret-key-1 ${'5a'.repeat(32)}\n`;
    host.tamper = (name, contents, response) => name === 'join.html' && response.end('<p>');
    const other = await visitor.page.context().newPage();
    await other.goto(`${host.link}join.html`);
    await other.evaluate((file) => localStorage.setItem('blupi:/data/player.key', file), key);
    await other.close();
    await visitor.page.bringToFront();
    await until('the key to reach the first tab', () => visitor.kept('player.key'));
    return key;
}

/* Puts a campaign that wins itself in place of the shipped one: each spawn is at its goal. Once
 * there is progress, the hub's spawn is in the portal that the first win has opened. */
function shortenCampaign() {
    const begun = localStorage.getItem('blupi:/data/campaign-blupi.progress');
    const parse = JSON.parse;
    JSON.parse = (text) => {
        const files = parse(text);
        for (const name of Object.keys(files ?? {})) {
            if (name.endsWith('/hub.world')) {
                files[name] =
                    `spawn ${begun ? 9 : 0} 0 0\nobject portal 0 0 0 leads meadow\n` +
                    'object portal 9 0 0 leads lagoon after meadow\n';
            } else if (name.endsWith('.world')) {
                files[name] = 'spawn 0 0 0\nobject exit 0 0 0\n';
            }
        }
        return files;
    };
}

async function winsAndContinues(visitor) {
    const { page } = visitor;
    await page.addInitScript(shortenCampaign);
    for (const world of ['meadow', 'lagoon']) {
        await page.reload();
        await visitor.playing(false);
        await page.keyboard.press('Enter');
        await until(`the win of ${world} to be kept`, async () =>
            (await visitor.kept('campaign-blupi.progress'))?.includes(`world ${world} `),
        );
    }
}

test('static: all but the pages have hashed names, and all have a gzip', () => {
    const names = fs.readdirSync(SITE).filter((name) => !name.endsWith('.gz'));
    assert.deepEqual(
        names.filter((name) => !/-[0-9a-f]{16}\.\w+$/.test(name)),
        ['index.html', 'join.html'],
    );
    for (const file of names.map((name) => path.join(SITE, name))) {
        assert.ok(gunzipSync(fs.readFileSync(`${file}.gz`)).equals(fs.readFileSync(file)), file);
    }
});

test('static: it plays alone, restarts from the cache, takes a link and keeps a win', async (t) => {
    const host = await startStaticHost(t);
    const visitor = await newVisitor(await startBrowser(t));
    const { page } = visitor;
    const sockets = [];
    page.on('websocket', (socket) => sockets.push(socket.url()));

    let release;
    host.tamper = (name, contents, response) =>
        name.startsWith('objects') && (release = () => response.end(contents));
    await page.goto(host.link);
    await page.waitForFunction(() => document.getElementById('progress').value > 0.3);
    assert.match(await page.textContent('#status'), /Loading… \d\d%/);
    await visitor.sees('loading', (picture) => share(picture, [0, 0.5, 0.1, 0.7], isSky) > 0.9);
    (await until('the held request', () => release))();

    await visitor.playing(false);
    const bytes = totalBytes(await visitor.transfers());
    t.diagnostic(`the first visit took ${bytes} bytes`);
    assert.ok(bytes > 1_000_000 && bytes <= MAX_FIRST_VISIT_BYTES, `${bytes} bytes`);
    const notices = await fetch(new URL(await page.getAttribute('#tools a', 'href'), host.link));
    assert.match(await notices.text(), /Sam Lantinga/); /* Of SDL. */

    await page.keyboard.press('Enter'); /* Past the question of a name. */
    await visitor.typing(false);
    const othersKey = await makeKeyInAnotherTab(visitor, host);
    await followsLinkOfAnotherHost(visitor, t);
    await page.keyboard.press('Enter');
    await visitor.playing();
    await visitor.sees('static', showsHub);
    await until('the game to keep its files', () => visitor.kept('server.db'));
    assert.equal(await visitor.kept('player.key'), othersKey);

    /* As when a phone is short of memory. */
    host.requests.length = 0;
    await page.evaluate(() => {
        window.graphics = document
            .getElementById('canvas')
            .getContext('webgl2')
            .getExtension('WEBGL_lose_context');
        window.graphics.loseContext();
    });
    await visitor.isTold(/took the graphics away/);
    await Promise.all([
        page.waitForEvent('load'),
        page.evaluate(() => window.graphics.restoreContext()),
    ]);
    await visitor.playing(false);
    assert.deepEqual(host.requests, ['index.html']);
    assert.deepEqual(sockets, []);

    await visitor.copy(`${host.link}elsewhere/`);
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) {
        await page.keyboard.press(key); /* To "Join a game". */
    }
    await visitor.typing();
    await page.keyboard.press('Control+V');
    await page.keyboard.press('Enter');
    const socket = await until('a WebSocket', () => sockets[0]);
    assert.equal(socket, `${host.link.replace('http', 'ws')}elsewhere/ws`);

    await winsAndContinues(visitor);
    await visitor.leave();
});

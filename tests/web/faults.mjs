/* What can go wrong around the game gets a plain message, or mends itself. */
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, startBrowser } from './support/browser.mjs';
import { showsPlay } from './support/picture.mjs';
import { startStaticHost } from './support/static_host.mjs';

async function withoutWebGl2(visitor, host) {
    await visitor.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await visitor.page.goto(host.link);
    await visitor.isTold(/needs WebGL 2/);
    assert.deepEqual(
        host.requests.filter((name) => name !== 'index.html'),
        [],
    );
}

async function withBrokenDownloads(visitor, host) {
    const faults = [
        (contents, response) => response.writeHead(503).end(),
        (contents, response) => response.end('<p>Log in to use this network'),
        (contents, response) => response.write(contents.subarray(0, 999), () => response.destroy()),
    ];
    for (const [index, fault] of faults.entries()) {
        host.tamper = (name, contents, response) =>
            name.includes('.wasm') && (fault(contents, response), true);
        await (index === 0
            ? visitor.page.goto(host.link)
            : Promise.all([visitor.page.waitForEvent('load'), visitor.page.click('#reload')]));
        await visitor.isTold(/could not be downloaded/);
    }
}

/* One visit has all three faults, as starting the client is what takes time. */
async function withStalePageNoStorageAndStrayError(visitor, host) {
    host.tamper = (name, contents, response) => {
        host.tamper = () => false;
        response.setHeader('Cache-Control', 'max-age=86400');
        return response.end(
            String(contents).replace(/(?<=(-|"build":"))[0-9a-f]{16}(?=[."])/g, '0'.repeat(16)),
        );
    };
    await visitor.page.addInitScript(() =>
        Object.defineProperty(window, 'localStorage', {
            get() {
                throw new DOMException('Access is denied', 'SecurityError');
            },
        }),
    );
    await visitor.page.goto(`${host.link}?world=meadow`, { waitUntil: 'commit' });
    await visitor.isWarned(/will not keep your key/);
    assert.ok(host.requests.some((name) => name.includes('0'.repeat(16))));
    await visitor.playing();
    await visitor.sees('no-storage', showsPlay);

    await visitor.page.evaluate(() => dispatchEvent(new ErrorEvent('error', { filename: 'app' })));
    await visitor.started();
    const failure = visitor.page.waitForEvent('pageerror');
    await visitor.page.evaluate(() => delete WebGL2RenderingContext.prototype.viewport);
    await visitor.isTold(/The game has stopped.*viewport/);
    assert.deepEqual([(await failure).stack], visitor.errors.splice(0));
}

/* Nothing listens behind the socket: the test answers for a server that has been upgraded. */
async function withFullStorageAndNewerServer(visitor, host) {
    const HELLO_OF_A_LATER_VERSION = Buffer.from([0x80, 99, 99, 99, 99]);
    let upgraded = false;
    host.tamper = (name, contents, response) =>
        name === 'index.html' &&
        response.end(
            upgraded
                ? '<script id="site" type="application/json">{}</script><p id="newer">New</p>'
                : String(contents).replace('"hasGame":false', '"hasGame":true'),
        );
    await visitor.page.routeWebSocket(/ws$/, (socket) => {
        upgraded = true;
        socket.send(HELLO_OF_A_LATER_VERSION);
    });
    await visitor.page.addInitScript(() => {
        for (let size = 1 << 22; size >= 1; size /= 2) {
            try {
                localStorage.setItem(size, 'x'.repeat(size));
            } catch {
                /* A smaller one may still fit. */
            }
        }
    });
    await visitor.page.goto(`${host.link}?name=Ann`, { waitUntil: 'commit' });
    await visitor.isWarned(/will not keep your key/);
    await visitor.page.waitForSelector('#newer');
    await visitor.page.waitForLoadState();
}

const CASES = {
    'no WebGL 2 is explained before any download': withoutWebGl2,
    'a refused, replaced or cut download can be tried again': withBrokenDownloads,
    'a stale page is replaced, it plays with no storage, and only its own errors stop it':
        withStalePageNoStorageAndStrayError,
    'it joins with its storage full, and fetches the page of a newer server':
        withFullStorageAndNewerServer,
};

test('faults', async (t) => {
    const browser = await startBrowser(t);
    for (const [name, run] of Object.entries(CASES)) {
        await t.test(`faults: ${name}`, async (subtest) => {
            const visitor = await newVisitor(browser);
            await run(visitor, await startStaticHost(subtest));
            await visitor.leave();
        });
    }
});

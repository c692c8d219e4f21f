/* Chromium, and people who visit a page with it. */
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import { Program } from './programs.mjs';
import { chromium, newFolder, PICTURES, PNG } from './setting.mjs';
import { PATIENCE_MS, until } from './until.mjs';

const FLAGS = [
    ...['--headless', '--remote-debugging-port=0', '--no-first-run', '--no-proxy-server'],
    ...['--disable-background-networking', '--disable-component-update', '--disable-sync'],
    ...[
        '--disable-quic',
        '--disable-extensions',
        '--disable-dev-shm-usage',
        '--password-store=basic',
    ],
    ...['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-watchdog'],
    ...['--autoplay-policy=document-user-activation-required', '--ignore-certificate-errors'],
    '--no-sandbox' /* It is root in run.sh's namespace, where it can reach only the test's hosts. */,
];

export const DESKTOP = { viewport: { width: 480, height: 300 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/* A slow display, as the processor does all the drawing. A hidden tab still gets no frames. */
function slowFrames() {
    const request = window.requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => setTimeout(() => request(callback), 100);
}

/* A busy page may not be looked at before its notice has gone again. */
function reportNotices() {
    new MutationObserver((changes) => {
        for (const { target } of changes) {
            if (target.id === 'toast' && target.checkVisibility()) {
                console.log(target.textContent);
            }
        }
    }).observe(document, { subtree: true, attributeFilter: ['hidden'] });
}

export async function startBrowser(test) {
    const program = new Program('chromium', [
        ...FLAGS,
        `--user-data-dir=${newFolder()}`,
        'about:blank',
    ]);
    test.after(() => program.stop());
    const [address] = await program.logs(/ws:\/\/\S+(?=\n)/);
    /* By default, Playwright would make every tab believe that it is in front. */
    return chromium.connectOverCDP(address, { noDefaults: true, timeout: PATIENCE_MS });
}

export class Visitor {
    errors = []; /* Exceptions that nothing caught. */
    console = '';

    /** `context` is a Playwright BrowserContext: someone's storage and cache. */
    static async open(context, viewport) {
        context.setDefaultTimeout(PATIENCE_MS);
        const page = await context.newPage();
        if (viewport) {
            await page.setViewportSize(viewport);
        }
        await page.addInitScript(slowFrames);
        await page.addInitScript(reportNotices);
        return new Visitor(page);
    }

    constructor(page) {
        this.page = page;
        page.on('pageerror', (error) => this.errors.push(error.stack));
        page.on('console', (message) => (this.console += `${message.text()}\n`));
    }

    /** The page has given way to the client's first frame. */
    async started() {
        await this.page.waitForSelector('#cover:is([hidden], .stopped)', { state: 'attached' });
        assert.ok(await this.page.isHidden('#cover'), await this.page.textContent('#status'));
    }

    /** In a game with no menu open, or not. */
    async playing(on = true) {
        await this.started();
        await this.page.waitForSelector(on ? '[data-screen=game]' : '[data-screen$=menu]');
    }

    typing(on = true) {
        return this.page.waitForSelector(on ? '#typing:focus' : '#typing:not(:focus)', {
            state: 'attached',
        });
    }

    /** Resolves when the client has run a whole frame from now. */
    frame() {
        return this.page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
    }

    /** To the clipboard, in another tab. */
    async copy(text) {
        const other = await this.page.context().newPage();
        await other.setContent('<input>');
        await other.fill('input', text);
        await other.press('input', 'Control+A');
        await other.press('input', 'Control+C');
        await other.close();
        await this.page.bringToFront();
    }

    /** Opens the chat, lets `write` fill the line, and sends it. */
    async chat(write) {
        /* The first Enter may close the pause menu, which opens when another tab takes the pointer. */
        await until('the chat', async () => {
            await this.page.keyboard.press('Enter');
            await this.frame();
            return this.page.isVisible('#typing:focus');
        });
        await write(this.page.keyboard);
        await this.page.keyboard.press('Enter');
        await this.typing(false);
    }

    /** Waits for a picture that `suits`. The latest is left in PICTURES, to be looked at. */
    sees(name, suits) {
        const file = path.join(PICTURES, `${name}.png`);
        fs.mkdirSync(PICTURES, { recursive: true });
        return until(`the right picture in ${file}`, async () => {
            const picture = PNG.sync.read(await this.page.screenshot({ path: file }));
            return (await suits(picture)) && picture;
        });
    }

    /** Waits for the page to give up with that reason. */
    async isTold(pattern) {
        await this.page.waitForSelector('#cover.stopped');
        assert.match(await this.page.textContent('#status'), pattern);
    }

    /** Waits for that notice to have been shown, however soon it went. */
    isWarned(pattern) {
        return until(`the notice ${pattern}`, () => pattern.test(this.console));
    }

    /** A file of the data folder, as the browser has it for the next visit. Or null. */
    kept(name) {
        return this.page.evaluate((item) => localStorage.getItem(item), `blupi:/data/${name}`);
    }

    /** What came over the network for this visit, headers included: the page, then its files. */
    transfers() {
        return this.page.evaluate(() =>
            ['navigation', 'resource']
                .flatMap((type) => performance.getEntriesByType(type))
                .map(({ name, transferSize }) => ({ name, bytes: transferSize }))
                .filter(({ bytes }) => bytes > 0),
        );
    }

    async leave() {
        await this.page.close();
        assert.deepEqual(this.errors, []);
    }
}

/** Someone who has never been here, in a browser of their own. */
export async function newVisitor(browser, device = DESKTOP) {
    return Visitor.open(await browser.newContext(device));
}

export const totalBytes = (transfers) => transfers.reduce((sum, { bytes }) => sum + bytes, 0);
export const MAX_FIRST_VISIT_BYTES = 4_000_000;

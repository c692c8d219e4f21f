/* With touch alone, on a phone held upright. */
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, PHONE, startBrowser } from './support/browser.mjs';
import { isBlupi, share, showsMenu, showsPlay } from './support/picture.mjs';
import { GameServer, startBot } from './support/programs.mjs';
import { until } from './support/until.mjs';

/* From client/input/touch_layout.c and client/menu/layout.c, at this size. */
const PLACES = {
    stick: { x: 90, y: 740 },
    jump: { x: 330, y: 770 },
    chat: { x: 310, y: 35 },
    menu: { x: 357, y: 35 },
    continue: { x: 195, y: 334 },
    name: { x: 240, y: 477 },
};

const BESIDE_BLUPI = [0, 0.45, 0.35, 0.7];

class Hands {
    constructor(visitor, devtools) {
        this.visitor = visitor;
        this.devtools = devtools;
    }

    /** `touchPoints` are the fingers that come or move or, for a touchEnd, lift: by default all. */
    async touch(type, ...touchPoints) {
        await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }

    async tap(place) {
        await this.visitor.page.touchscreen.tap(PLACES[place].x, PLACES[place].y);
        await this.visitor.frame();
    }

    /* As a phone's keyboard does it: a word is composed, and no key is named but Enter. */
    async write(word) {
        const end = word.length;
        await this.devtools.send('Input.imeSetComposition', {
            text: word,
            selectionStart: end,
            selectionEnd: end,
        });
        await this.devtools.send('Input.insertText', { text: word });
    }

    async erase(count) {
        for (let i = 0; i < count; i++) {
            await this.visitor.page.evaluate(() => document.execCommand('delete'));
        }
    }

    async send() {
        for (const type of ['keyDown', 'keyUp']) {
            await this.devtools.send('Input.dispatchKeyEvent', {
                type,
                key: 'Enter',
                windowsVirtualKeyCode: 13,
            });
        }
        await this.visitor.typing(false);
    }
}

test('phone: touch alone sets a name, chats, and walks and jumps at once', async (t) => {
    const visitor = await newVisitor(await startBrowser(t), PHONE);
    const { page } = visitor;
    const hands = new Hands(visitor, await page.context().newCDPSession(page));
    const server = await GameServer.start(t);
    const bot = await startBot(t, server, 'Native', '120 wait\n25 strafe-left');

    await page.goto(server.link);
    await visitor.playing(false);
    await visitor.sees('phone-welcome', showsMenu);
    assert.ok(await page.isHidden('#tools'), "the page's buttons would cover the form");
    await hands.tap('name');
    await visitor.typing();
    await hands.write('Zoe');
    await hands.erase(1);
    await hands.write('ë');
    await hands.send();
    await server.player('Zoë');
    await visitor.playing();
    await visitor.sees(
        'phone',
        (picture) => showsPlay(picture) && share(picture, BESIDE_BLUPI, isBlupi) > 0.01,
    );

    await hands.tap('menu');
    await visitor.playing(false);
    await visitor.sees('phone-menu', showsMenu);
    assert.ok(await page.isVisible('#tools'));
    await hands.tap('continue');
    await visitor.playing();

    await hands.tap('chat');
    await visitor.typing();
    await hands.write('hello');
    await hands.send();
    await server.logs(/<Zoë> hello\n/);

    await bot.stop();
    assert.ok(JSON.parse(bot.output).others_seen > 0, bot.output);
    const thumb = { id: 0, ...PLACES.stick };
    const finger = { id: 1, ...PLACES.jump };
    await hands.touch('touchStart', thumb);
    thumb.y -= 80;
    await hands.touch('touchMove', thumb);
    await until(
        () => `Zoë to finish:\n${server.log}`,
        async () => {
            await hands.touch('touchStart', thumb, finger);
            await visitor.frame();
            await hands.touch('touchEnd', finger);
            await visitor.frame();
            return /over: the exit was reached/.test(server.log);
        },
    );
    await hands.touch('touchEnd');
    const view = await page.evaluate(() => [
        visualViewport.scale,
        visualViewport.pageTop,
        visualViewport.pageLeft,
    ]);
    assert.deepEqual(view, [1, 0, 0]);
    await visitor.leave();
});

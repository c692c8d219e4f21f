/* A guest of a server with a password, who looks about with the mouse and then takes up a pad. */
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, startBrowser } from './support/browser.mjs';
import { share, showsPlay } from './support/picture.mjs';
import { GameServer } from './support/programs.mjs';
import { until } from './support/until.mjs';

const PASSWORD = 'sésame';
/* Of the browser's standard layout. */
const PAD_JUMP = 0;
const PAD_RESPAWN = 3;

const isStone = (r, g, b) => g < 200 && Math.abs(r - g) < 15 && Math.abs(b - g) < 25;
/* The one behind the exit. */
const showsWall = (picture) => share(picture, [0.2, 0.25, 0.4, 0.45], isStone) > 0.5;

/* Chromium cannot emulate a pad, so this stands in for the one that it would report. */
function plugInPad() {
    const pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 0 };
    window.holdPad = (forward, button) => {
        pad.axes = [0, -forward, 0, 0];
        pad.buttons = Array.from({ length: 17 }, (_, index) => ({
            pressed: index === button,
            value: Number(index === button),
        }));
        pad.timestamp++;
    };
    window.holdPad(0);
    navigator.getGamepads = () => [pad];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
}

async function pushPad(visitor, forward, button) {
    for (const held of [button, -1]) {
        await visitor.page.evaluate((state) => window.holdPad(...state), [forward, held]);
        await visitor.frame();
    }
}

async function givesPassword(visitor, server) {
    for (const [refusal, answer] of [
        [/needs a password/, 'open'],
        [/password is wrong/, PASSWORD],
    ]) {
        await server.logs(refusal);
        await visitor.typing();
        await visitor.frame();
        await visitor.page.keyboard.insertText(answer);
        await visitor.page.keyboard.press('Enter');
        await visitor.frame();
    }
    await server.player('Ann');
    await visitor.playing();
    const held = await visitor.page.evaluate(() => [
        document.getElementById('typing').value,
        ...Object.values(localStorage),
    ]);
    assert.doesNotMatch(held.join(), /same/);
}

async function turnsWithMouse(visitor) {
    await visitor.sees('mouse', (picture) => showsPlay(picture) && showsWall(picture));
    await visitor.page.mouse.click(20, 150);
    await visitor.page.waitForFunction(() => document.pointerLockElement);
    let x = 20;
    await visitor.sees('mouse-turned', async (picture) => {
        await visitor.page.mouse.move((x += 400), 150);
        await visitor.frame();
        return !showsWall(picture);
    });
}

test('controls: a password is typed, the mouse turns, and a pad reaches the exit', async (t) => {
    const visitor = await newVisitor(await startBrowser(t));
    const server = await GameServer.start(t, [`--password=${PASSWORD}`]);
    await visitor.page.goto(`${server.link}?name=Ann`);
    await givesPassword(visitor, server);
    await turnsWithMouse(visitor);

    await visitor.page.evaluate(plugInPad);
    await visitor.frame();
    await pushPad(visitor, 0, PAD_RESPAWN);
    await visitor.sees('pad', showsWall);
    await until(
        () => `Ann to finish:\n${server.log}`,
        async () => {
            await pushPad(visitor, 1, PAD_JUMP);
            return /over: the exit was reached/.test(server.log);
        },
    );
    await visitor.leave();
});

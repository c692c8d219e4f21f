/* The native programs. Each ends with the test that started it. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

import { LAN, newFolder, PROGRAMS, ROOT, SITE } from './setting.mjs';
import { until } from './until.mjs';

let nextPort = 8000; /* The network is ours alone. */
export const freePort = () => nextPort++;

export class Program {
    output = '';
    log = ''; /* Both streams. */

    constructor(command, words) {
        this.child = spawn(command, words, { stdio: ['ignore', 'pipe', 'pipe'] });
        this.ended = once(this.child, 'exit');
        this.child.stdout.setEncoding('utf8').on('data', (text) => {
            this.output += text;
            this.log += text;
        });
        this.child.stderr.setEncoding('utf8').on('data', (text) => (this.log += text));
    }

    /** Waits for the pattern, anywhere after `from` in the log, and gives the match. */
    logs(pattern, from = 0) {
        return until(
            () => `${pattern} in:\n${this.log}`,
            () => pattern.exec(this.log.slice(from)),
        );
    }

    async stop() {
        this.child.kill();
        await this.ended;
    }
}

export class GameServer extends Program {
    static async start(test, words = []) {
        const server = new GameServer(newFolder(), freePort(), words);
        test.after(() => server.stop());
        await server.logs(/listening on/);
        await server.logs(new RegExp(`http://\\S+:${server.port}`));
        return server;
    }

    constructor(folder, port, words) {
        const world = path.join(ROOT, 'tests/web/course.world');
        super(path.join(PROGRAMS, 'blupi-server'), [
            ...[`--data-dir=${folder}`, `--world=${world}`, `--bind=${LAN}`, `--port=${port}`],
            ...[`--web=${LAN}:${port}`, `--web-root=${SITE}`, ...words],
        ]);
        this.folder = folder;
        this.port = port;
        this.link = `http://${LAN}:${port}/`;
    }

    command(...words) {
        const tool = path.join(PROGRAMS, 'blupi-tool');
        return execFileSync(tool, ['ctl', `--data-dir=${this.folder}`, ...words], {
            encoding: 'utf8',
        });
    }

    /** Waits until they are connected. */
    player(name) {
        const row = new RegExp(
            `^ *(?<number>\\d+) (?<address>\\S+) +(?<key>\\w{64}) +\\d+ .* ${name}$`,
            'm',
        );
        return until(
            () => `${name} to be connected:\n${this.log}`,
            () => row.exec(this.command('players'))?.groups,
        );
    }
}

/** A native player, over UDP, who plays the script and then stands still. */
export async function startBot(test, server, name, script) {
    const folder = newFolder();
    fs.writeFileSync(path.join(folder, 'script'), `${script}\n100000 wait\n`);
    const bot = new Program(path.join(PROGRAMS, 'blupi-bot'), [
        ...[`${LAN}:${server.port}`, `--name=${name}`, `--data-dir=${folder}`],
        `--script=${path.join(folder, 'script')}`,
    ]);
    test.after(() => bot.stop());
    await bot.logs(/all joined/);
    return Object.assign(bot, { folder });
}

/* Over https, through a real nginx with the recipe that hosts are given. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { newVisitor, startBrowser } from './support/browser.mjs';
import { showsPlay } from './support/picture.mjs';
import { freePort, GameServer, Program } from './support/programs.mjs';
import { LAN, newFolder, ROOT } from './support/setting.mjs';
import { until } from './support/until.mjs';

const PROXY = '127.0.0.2';

/** Gives the link. */
async function startNginx(t, server) {
    const folder = newFolder();
    const certificate =
        'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=blupi';
    execFileSync('openssl', `${certificate} -keyout privkey.pem -out fullchain.pem`.split(' '), {
        cwd: folder,
        stdio: 'pipe',
    });
    const address = `${LAN}:${freePort()}`;
    const recipe = fs
        .readFileSync(path.join(ROOT, 'server/deploy/nginx.conf'), 'utf8')
        .replace(/listen \[::\].*/, '')
        .replace('listen 443', `listen ${address}`)
        .replaceAll('127.0.0.1:7575', `${LAN}:${server.port}`)
        .replace(/\/etc\/letsencrypt\/.*\//g, '');
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
        (use) => `${use}_temp_path t;`,
    );
    fs.writeFileSync(
        path.join(folder, 'nginx.conf'),
        `daemon off; master_process off; user root root; pid nginx.pid; events {}
         http { access_log off; proxy_bind ${PROXY}; ${folders.join(' ')}\n${recipe} }`,
    );
    const nginx = new Program('nginx', ['-e', 'stderr', '-p', folder, '-c', 'nginx.conf']);
    t.after(() => nginx.stop());
    await until(
        () => `nginx to start:\n${nginx.log}`,
        () => fs.existsSync(path.join(folder, 'nginx.pid')),
    );
    return `https://${address}/`;
}

test('proxy: a link over https joins, from the address of the visitor', async (t) => {
    const visitor = await newVisitor(await startBrowser(t));
    const server = await GameServer.start(t, [`--web-proxy=${PROXY}`]);
    await visitor.page.goto(`${await startNginx(t, server)}?name=Ann`);
    assert.ok((await server.player('Ann')).address.startsWith(`${LAN}:`));
    await visitor.playing();
    await visitor.sees('https', showsPlay);
    await visitor.leave();
});

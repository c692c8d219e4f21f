/* The plainest of web servers: no compression, no word on caching, and the site in a sub-folder. */
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';

import { freePort } from './programs.mjs';
import { LAN, SITE } from './setting.mjs';

const FOLDER = '/games/blupi/';

/** `host.tamper(name, contents, response)` may answer in its place, and then returns true. */
export async function startStaticHost(test) {
    const port = freePort();
    const host = { link: `http://${LAN}:${port}${FOLDER}`, requests: [], tamper: () => false };
    const server = http.createServer((request, response) => {
        const { pathname } = new URL(request.url, host.link);
        const name = pathname.slice(FOLDER.length) || 'index.html';
        host.requests.push(name);
        if (!pathname.startsWith(FOLDER) || !fs.readdirSync(SITE).includes(name)) {
            response.writeHead(404).end();
            return;
        }
        const contents = fs.readFileSync(path.join(SITE, name));
        response.setHeader(
            'Content-Type',
            name.endsWith('.html') ? 'text/html' : 'application/octet-stream',
        );
        if (!host.tamper(name, contents, response)) {
            response.end(contents);
        }
    });
    await once(server.listen(port, LAN), 'listening');
    test.after(() => {
        server.close();
        server.closeAllConnections();
    });
    return host;
}

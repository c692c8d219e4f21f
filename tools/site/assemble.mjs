/* Makes the site: the page, with its script and style inside, and the files that it downloads.
 * Usage: node assemble.mjs CLIENT_FOLDER SITE_FOLDER NOTICES
 * CLIENT_FOLDER has Emscripten's blupi.js and blupi.wasm. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PAGE = path.join(ROOT, 'client/web/page');

const sha256 = (contents, encoding) => createHash('sha256').update(contents).digest(encoding);
const shortHash = (contents) => sha256(contents, 'hex').slice(0, 16);

/** The site's files by name, each with its gzip beside it. */
class Folder {
    files = new Map();

    add(name, contents) {
        const bytes = Buffer.from(contents);
        this.files.set(name, bytes).set(`${name}.gz`, gzipSync(bytes, { level: 9 }));
        return name;
    }

    addHashed(name, contents) {
        const { name: stem, ext } = path.parse(name);
        return this.add(`${stem}-${shortHash(contents)}${ext}`, contents);
    }

    /** As the page's SiteFile. A static host may compress nothing, so its page asks for the gzip. */
    describe(name, hasGame) {
        const url = hasGame ? name : `${name}.gz`;
        return { url, size: this.files.get(url).length, unpackedSize: this.files.get(name).length };
    }

    /** Pages go last and old files after them, so a host never has a page without its files. */
    write(folder) {
        fs.mkdirSync(folder, { recursive: true });
        for (const [name, bytes] of this.files) {
            const draft = path.join(folder, '.draft');
            fs.writeFileSync(draft, bytes);
            fs.renameSync(draft, path.join(folder, name));
        }
        for (const name of fs.readdirSync(folder)) {
            if (!this.files.has(name) && /-[0-9a-f]{16}\./.test(name)) {
                fs.rmSync(path.join(folder, name));
            }
        }
    }
}

/** Pairs of a file and the path by which the client opens it. */
function listAssets(folder, clientPath) {
    return fs
        .readdirSync(folder)
        .sort()
        .flatMap((name) => {
            const pair = [path.join(folder, name), `${clientPath}/${name}`];
            return fs.statSync(pair[0]).isDirectory() ? listAssets(...pair) : [pair];
        });
}

/** Text goes into one file, to save requests. A picture has its own, to stay cached by itself. */
function addAssets(folder, assets) {
    const texts = {};
    const binaries = [];
    for (const [file, clientPath] of assets) {
        const bytes = fs.readFileSync(file);
        if (bytes.equals(Buffer.from(bytes.toString()))) {
            texts[clientPath] = bytes.toString();
        } else {
            binaries.push([clientPath, folder.addHashed(path.basename(clientPath), bytes)]);
        }
    }
    return { texts: folder.addHashed('assets.json', JSON.stringify(texts)), binaries };
}

function bundle(name) {
    const options = [
        '--bundle',
        '--minify',
        '--format=esm',
        '--target=es2022',
        '--log-level=warning',
    ];
    return execFileSync('esbuild', [path.join(PAGE, name), ...options], {
        encoding: 'utf8',
    }).trim();
}

/** Only the page's own script runs, and the client's, which it downloads and makes a blob of. */
function securityPolicy(script, style) {
    return [
        "default-src 'none'",
        `script-src 'sha256-${sha256(script, 'base64')}' blob: 'wasm-unsafe-eval'`,
        `style-src 'sha256-${sha256(style, 'base64')}'`,
        'img-src data:',
        "connect-src 'self' ws: wss:",
        "base-uri 'none'",
    ].join('; ');
}

function assemble(clientFolder, notices) {
    const folder = new Folder();
    const addClient = (name) =>
        folder.addHashed(name, fs.readFileSync(path.join(clientFolder, name)));
    const [script, wasm] = ['blupi.js', 'blupi.wasm'].map(addClient);
    const assets = listAssets(path.join(ROOT, 'assets'), '/assets');
    const { texts, binaries } = addAssets(folder, assets);

    const template = fs.readFileSync(path.join(PAGE, 'page.html'), 'utf8');
    const parts = {
        script: bundle('main.js'),
        style: bundle('page.css'),
        icon: `data:image/svg+xml;base64,${fs.readFileSync(path.join(PAGE, 'icon.svg'), 'base64')}`,
        notices: folder.addHashed('notices.txt', fs.readFileSync(notices)),
    };
    parts.policy = securityPolicy(parts.script, parts.style);
    const build = shortHash(JSON.stringify([template, parts, ...folder.files.keys()]));

    const addPage = (name, hasGame, invitation) => {
        const describe = (file) => folder.describe(file, hasGame);
        const site = JSON.stringify({
            build,
            hasGame,
            script: describe(script),
            wasm: describe(wasm),
            texts: describe(texts),
            binaries: Object.fromEntries(binaries.map(([where, file]) => [where, describe(file)])),
        });
        const values = { ...parts, site, invitation };
        folder.add(
            name,
            template.replace(/{{(\w+)}}/g, (_, key) => values[key]),
        );
    };
    addPage('index.html', false, 'A 3D platformer that plays in your browser.');
    addPage('join.html', true, 'Come and play! This link joins the game, with nothing to install.');
    return folder;
}

const [clientFolder, siteFolder, notices] = process.argv.slice(2);
if (!notices) {
    console.error('Usage: assemble.mjs CLIENT_FOLDER SITE_FOLDER NOTICES');
    process.exit(2);
}
assemble(clientFolder, notices).write(siteFolder);

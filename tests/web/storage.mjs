/* What a sync costs, which no browser shows. Files and storage are stood in for. */
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { ROOT } from './support/setting.mjs';

/* From its text, as Node takes a .js file for CommonJS. */
const source = fs.readFileSync(path.join(ROOT, 'client/web/page/kept_files.js'), 'base64');
const { KeptFiles } = await import(`data:text/javascript;base64,${source}`);

/** `reads` gets the name of each file and item that is read. */
function standIn(t, items, reads) {
    const storage = Object.create({
        getItem: (name) => (reads.push(name), storage[name] ?? null),
        setItem: (name, text) => (storage[name] = text),
    });
    Object.assign(globalThis, {
        localStorage: Object.assign(storage, items),
        window: new EventTarget(),
    });
    t.after(() => ['localStorage', 'window'].forEach((name) => delete globalThis[name]));
    const nodes = new Map();
    return {
        streams: [],
        mkdirTree() {},
        utime() {},
        isFile: () => true,
        stat: (file) => nodes.get(file),
        readdir: (folder) =>
            [...nodes.keys()]
                .filter((file) => path.dirname(file) === folder)
                .map((file) => path.basename(file)),
        readFile: (file) => (reads.push(file), nodes.get(file).bytes),
        writeFile: (file, contents) =>
            nodes.set(file, { ino: 1, mtime: new Date(Date.now()), bytes: Buffer.from(contents) }),
    };
}

test('storage: a sync reads only what may have changed, and misses no write', (t) => {
    let now = 1000;
    t.mock.method(Date, 'now', () => now);
    const reads = [];
    const items = { 'blupi:/data/server.db': 'times', 'blupi:/data/worlds/Big.world': 'blocks' };
    const files = standIn(t, items, reads);
    const kept = new KeptFiles(files);
    now++;
    kept.save();
    kept.keep('/data/worlds/Big.world');

    reads.length = 0;
    for (const text of ['first', 'again']) {
        files.writeFile('/data/settings.txt', text); /* In the same millisecond. */
        assert.deepEqual(kept.save(), []);
        assert.equal(localStorage['blupi:/data/settings.txt'], text);
    }
    kept.keep('/data/worlds/Big.world');
    assert.deepEqual(
        reads.filter((name) => name.includes('Big') || name === '/data/server.db'),
        [],
    );
});

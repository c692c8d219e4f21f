/* What run.sh and `./run` have set up. */
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const { BLUPI_PROGRAMS: PROGRAMS, BLUPI_SITE: SITE, BLUPI_LAN: LAN } = process.env;
export const PICTURES = path.join(ROOT, 'build/web/screenshots');

export const { chromium } = createRequire(path.join(ROOT, 'build/npm/'))('playwright-core');
export const { PNG } = createRequire(path.join(ROOT, 'build/npm/'))('pngjs');

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'blupi-web-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));

export const newFolder = () => fs.mkdtempSync(path.join(scratch, 'f'));

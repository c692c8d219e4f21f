import { setTimeout as sleep } from 'node:timers/promises';

/* Only a failure takes this long, however busy the machine is. */
export const PATIENCE_MS = Number(process.env.BLUPI_PATIENCE_SECONDS ?? 120) * 1000;

/** Resolves to the first truthy value of `look`. `what` may be a function, for the latest facts. */
export async function until(what, look) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
        const seen = await look();
        if (seen) {
            return seen;
        }
        if (Date.now() > deadline) {
            throw new Error(`waited in vain for ${typeof what === 'function' ? what() : what}`);
        }
        await sleep(100);
    }
}

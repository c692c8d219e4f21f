/* The game's place on the screen. */
import { canvas, element } from './elements.js';

/* An iPhone's keyboard covers the page, where others shrink it. */
function fitVisiblePart() {
    const visible = window.visualViewport;
    if (visible && visible.scale <= 1) {
        const style = document.documentElement.style;
        style.setProperty('--visible-top', `${visible.offsetTop}px`);
        style.setProperty('--visible-height', `${visible.height}px`);
    }
}

/**
 * A browser refuses unless the player has just pressed something, and then nothing changes.
 * @param {boolean} on
 */
export function setFullScreen(on) {
    if (document.fullscreenEnabled && on !== Boolean(document.fullscreenElement)) {
        const change = on
            ? document.documentElement.requestFullscreen({ navigationUI: 'hide' })
            : document.exitFullscreen();
        change.catch(() => {});
    }
}

export function holdViewport() {
    window.visualViewport?.addEventListener('resize', fitVisiblePart);
    window.visualViewport?.addEventListener('scroll', fitVisiblePart);

    /* The right button orbits, the wheel moves the camera, and two fingers are two controls. */
    for (const type of ['contextmenu', 'wheel', 'gesturestart']) {
        canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }

    const button = element('full-screen', HTMLButtonElement);
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener('click', () => {
        setFullScreen(!document.fullscreenElement);
        button.blur();
    });
    document.addEventListener('fullscreenchange', () => {
        button.textContent = document.fullscreenElement ? 'Leave full screen' : 'Full screen';
    });
}

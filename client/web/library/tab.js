/* The tab's side of tab.h, and the loop that calls main.c. Module.page is page/client.js's. */
mergeInto(LibraryManager.library, {
    $Tab: {
        /* With no frame for this long, none is coming. A server gives up after six seconds. */
        STARVED_MS: 2000,
        client: 0 /* While it runs. */,
        lastFrame: 0,
        reported: { screen: -1, typing: 0, outdated: 0, unsaved: 0 },
        wantsPointer: false,
        hasPointer: false,
        releasing: false /* We have let go of it, and the browser is yet to say so. */,

        call: function (name, value) {
            if (Tab.client) {
                Module[`_client_${name}`](Tab.client, value);
            }
        },
        runFrame: function () {
            const first = Tab.lastFrame === 0;
            Tab.call('frame');
            Tab.lastFrame = performance.now();
            if (first && Tab.client) {
                Module['page'].started();
            }
        },
        animate: function () {
            if (!GLctx.isContextLost()) {
                Tab.runFrame();
            }
            if (Tab.client) {
                requestAnimationFrame(Tab.animate);
            }
        },
        keepUp: function () {
            if (document.hidden || performance.now() - Tab.lastFrame > Tab.STARVED_MS) {
                Tab.call('keep_up');
            }
        },

        /* As an http or https URL, or null. */
        readLink: function (pointer) {
            const link = UTF8ToString(pointer).replace(/^ws(?=s?:)/, 'http');
            try {
                const url = new URL(link.includes('://') ? link : `http://${link}`);
                return /^https?:$/.test(url.protocol) ? url : null;
            } catch (error) {
                return null;
            }
        },

        sound: function () {
            return Module['SDL2'] && Module['SDL2'].audioContext;
        },
        askForPointer: function () {
            const canvas = Module['canvas'];
            if (Tab.wantsPointer && !document.pointerLockElement && canvas.requestPointerLock) {
                /* It is refused without a key or click just before, and soon after an Esc. */
                Promise.resolve(canvas.requestPointerLock()).catch(() => {});
            }
        },
        onPointerChange: function () {
            const had = Tab.hasPointer;
            Tab.hasPointer = !!document.pointerLockElement;
            if (Tab.hasPointer && !Tab.wantsPointer) {
                document.exitPointerLock(); /* It came too late. */
            }
            if (had && !Tab.hasPointer && Tab.wantsPointer && !Tab.releasing) {
                Tab.call('lost_pointer');
            }
            Tab.releasing = Tab.hasPointer && !Tab.wantsPointer;
        },
        /* Only a key, a click or a tap allows these. A phone may stop the sound again later. */
        onGesture: function (event) {
            const sound = Tab.sound();
            if (sound && sound.state !== 'running') {
                sound.resume().catch(() => {});
            }
            if (event.type !== 'touchend' && event.key !== 'Escape') {
                Tab.askForPointer();
            }
        },
    },

    tab_start__deps: ['$Tab'],
    tab_start: function (client) {
        Tab.client = client;
        requestAnimationFrame(Tab.animate);
        setInterval(Tab.keepUp, 250);
        for (const gesture of ['keydown', 'mousedown', 'touchend']) {
            window.addEventListener(gesture, Tab.onGesture);
        }
        document.addEventListener('pointerlockchange', Tab.onPointerChange);
        document.addEventListener('fullscreenchange', () =>
            Tab.call('fullscreen', !!document.fullscreenElement),
        );
        Tab.call('fullscreen', !!document.fullscreenElement);
        document.addEventListener('visibilitychange', () => {
            if (document.hidden) {
                Tab.call('hidden');
                Tab.keepUp();
            }
        });
        /* Says goodbye and saves the settings, unless the browser keeps the page for Back. */
        window.addEventListener('pagehide', (event) => {
            if (!event.persisted) {
                Tab.call('close');
                Tab.client = 0;
            }
        });
    },

    tab_fail__deps: ['$Tab', 'tab_hold_pointer'],
    tab_fail: function (reason) {
        Tab.client = 0;
        _tab_hold_pointer(false);
        Module['page'].failed(UTF8ToString(reason));
    },

    tab_follow_link__deps: ['$Tab'],
    tab_follow_link: function (link) {
        const url = Tab.readLink(link);
        if (url) {
            location.assign(url);
        }
    },

    tab_run_frame__deps: ['$Tab'],
    tab_run_frame: function () {
        Tab.runFrame();
    },

    tab_report__deps: ['$Tab'],
    tab_report: function (screen, typing, outdated, unsaved) {
        const before = Tab.reported;
        Tab.reported = { screen, typing, outdated, unsaved };
        if (screen !== before.screen) {
            Module['page'].screen(['game', 'top-menu', 'inner-menu'][screen]);
        }
        if (typing !== before.typing) {
            Module['page'].typing(!!typing);
        }
        if (unsaved !== before.unsaved) {
            Module['page'].unsaved(!!unsaved);
        }
        if (outdated && !before.outdated) {
            Module['page'].outdated();
        }
    },

    tab_pick_world: function () {
        Module['page'].pickWorld();
    },

    tab_download: function (name, data, size) {
        Module['page'].download(UTF8ToString(name), HEAPU8.slice(data, data + size));
    },

    tab_refuses_storage: function () {
        try {
            localStorage.setItem('blupi:trial', '');
            localStorage.removeItem('blupi:trial');
            return false;
        } catch (error) {
            return error.name !== 'QuotaExceededError';
        }
    },

    /* SDL's sound calls the last two without saying so. */
    tab_is_silent__deps: ['$Tab', '$autoResumeAudioContext', '$dynCall'],
    tab_is_silent: function () {
        return !Tab.sound() || Tab.sound().state !== 'running';
    },

    tab_has_touch_screen: function () {
        return matchMedia('(pointer: coarse)').matches;
    },

    tab_hold_pointer__deps: ['$Tab'],
    tab_hold_pointer: function (held) {
        if (Tab.wantsPointer === !!held) {
            return;
        }
        Tab.wantsPointer = !!held;
        Tab.askForPointer();
        if (!held && document.pointerLockElement) {
            Tab.releasing = true;
            document.exitPointerLock();
        }
    },

    /* Not as the client starts, when no browser would allow it. */
    tab_set_fullscreen__deps: ['$Tab'],
    tab_set_fullscreen: function (fullscreen) {
        if (Tab.client && !!fullscreen !== !!document.fullscreenElement) {
            Module['page'].fullscreen(!!fullscreen);
        }
    },

    tab_name_renderer: function (name, capacity) {
        const extension = GLctx.getExtension('WEBGL_debug_renderer_info');
        const which = extension ? extension.UNMASKED_RENDERER_WEBGL : GLctx.RENDERER;
        stringToUTF8(String(GLctx.getParameter(which)), name, capacity);
    },

    /* In place of Emscripten's own. Phones have up to four pixels to a point each way, which nobody
     * could see in a moving picture, and their batteries would pay for. */
    emscripten_get_device_pixel_ratio: function () {
        return Math.min(devicePixelRatio, 2);
    },
});

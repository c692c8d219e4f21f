/* WebSockets, for browser_socket.c. Messages wait here until C asks for them. */
mergeInto(LibraryManager.library, {
    $Sockets: {
        all: {} /* By the address of the C struct. */,
    },

    /* A server's socket is at `ws`, beside its page. It lets in no other host's page, and a page
     * from https may not open a plain socket. */
    js_socket_create__deps: ['$Sockets', '$Tab'],
    js_socket_create: function (id, link) {
        const page = Tab.readLink(link);
        const isOurs = page && page.hostname === location.hostname;
        if (!isOurs || (location.protocol === 'https:' && page.protocol !== 'https:')) {
            return false;
        }
        const url = new URL('ws', page).href.replace(/^http/, 'ws');
        Sockets.all[id] = { url, socket: null, inbox: [] };
        return true;
    },

    js_socket_open__deps: ['$Sockets', '$Tab'],
    js_socket_open: function (id) {
        const entry = Sockets.all[id];
        try {
            entry.socket = new WebSocket(entry.url);
        } catch (error) {
            return; /* The browser forbids it, which C hears of as a socket that has closed. */
        }
        entry.socket.binaryType = 'arraybuffer';
        /* In a hidden tab timers slow down to one a minute, but these come on time. */
        entry.socket.onclose = Tab.keepUp;
        entry.socket.onmessage = ({ data }) => {
            entry.inbox.push(new Uint8Array(typeof data === 'string' ? 0 : data));
            Tab.keepUp();
        };
    },

    js_socket_send__deps: ['$Sockets'],
    js_socket_send: function (id, data, size) {
        const { socket } = Sockets.all[id];
        if (socket && socket.readyState === WebSocket.OPEN) {
            socket.send(HEAPU8.slice(data, data + size));
        }
    },

    js_socket_queued__deps: ['$Sockets'],
    js_socket_queued: function (id) {
        const { socket } = Sockets.all[id];
        return socket ? socket.bufferedAmount : 0;
    },

    js_socket_peek__deps: ['$Sockets'],
    js_socket_peek: function (id) {
        const NO_MESSAGE = -1;
        const NO_MORE = -2;
        const { socket, inbox } = Sockets.all[id];
        if (inbox.length > 0) {
            return inbox[0].length;
        }
        return socket && socket.readyState !== WebSocket.CLOSED ? NO_MESSAGE : NO_MORE;
    },

    js_socket_take__deps: ['$Sockets'],
    js_socket_take: function (id, out) {
        HEAPU8.set(Sockets.all[id].inbox.shift(), out);
    },

    js_socket_close__deps: ['$Sockets'],
    js_socket_close: function (id) {
        const entry = Sockets.all[id];
        if (entry.socket) {
            entry.socket.onmessage = entry.socket.onclose = null;
            entry.socket.close();
        }
        entry.socket = null;
        entry.inbox = [];
    },

    js_socket_destroy__deps: ['$Sockets'],
    js_socket_destroy: function (id) {
        delete Sockets.all[id];
    },
});

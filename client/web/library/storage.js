/* Makes fsync mean what it says. Files are in memory, and whoever wants one to last, storage.c or
 * SQLite, calls it. The page then keeps the data folder: see page/kept_files.js. */
mergeInto(LibraryManager.library, {
    fd_sync__deps: ['$FS'],
    fd_sync: function (file) {
        /* WASI's numbers. Where all storage is refused, the page says so and the game goes on. */
        const ERRNO = { kept: 0, refused: 0, full: 51, contested: 10 };
        return ERRNO[Module['page'].sync(FS.getPath(FS.getStream(file).node))];
    },
});

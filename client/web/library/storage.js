/* Makes fsync mean what it says. Files are in memory, and whoever wants one to last, storage.c or
 * SQLite, calls it. The page then keeps the data folder: see page/kept_files.js. */
mergeInto(LibraryManager.library, {
    /* Once C has returned, when no draft or journal is left half done. */
    fd_sync: function (file) {
        queueMicrotask(Module['page'].sync);
        return 0;
    },
});

/* Makes fsync mean what it says. Files are in memory, and whoever wants one to last, storage.c or
 * SQLite, calls it: the page is then given each file of the data folder that has changed. */
mergeInto(LibraryManager.library, {
    $Kept__deps: ['$FS'],
    $Kept: {
        FOLDER: '/data',
        contents: {} /* By path, as they were last handed over. */,
        pending: false,

        paths: function () {
            return FS.readdir(Kept.FOLDER)
                .map((name) => `${Kept.FOLDER}/${name}`)
                .filter((path) => FS.isFile(FS.stat(path).mode));
        },
        handOver: function () {
            Kept.pending = false;
            for (const path of Kept.paths()) {
                const old = Kept.contents[path];
                const bytes = FS.readFile(path);
                if (!old || old.length !== bytes.length || old.some((byte, i) => byte !== bytes[i])) {
                    Kept.contents[path] = bytes;
                    Module['page'].keep(path, bytes);
                }
            }
        },
    },

    /* What the page has put there is kept already, and another tab may have changed it since. */
    tab_note_kept_files__deps: ['$Kept'],
    tab_note_kept_files: function () {
        FS.mkdirTree(Kept.FOLDER);
        for (const path of Kept.paths()) {
            Kept.contents[path] = FS.readFile(path);
        }
    },

    /* Once C has returned, when no draft or journal is left half done. */
    fd_sync__deps: ['$Kept'],
    fd_sync: function (file) {
        if (!Kept.pending) {
            Kept.pending = true;
            queueMicrotask(Kept.handOver);
        }
        return 0;
    },
});

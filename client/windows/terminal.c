#include "client/windows/terminal.h"

#include <stdio.h>
#include <windows.h>

enum { MAX_SHOWN_BYTES = 1 << 16 };

static bool leads_nowhere(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
}

static Path start_log(void)
{
    Path log = { { 0 } };
    const DWORD size = GetTempPathA(MAX_PATH * 3, log.text);
    snprintf(log.text + size, sizeof log.text - size, "blupi-client.log");
    DeleteFileA(log.text);
    return log;
}

static void redirect(FILE *stream, const char *path, const char *mode)
{
    if (freopen(path, mode, stream)) {
        setvbuf(stream, NULL, _IOFBF, BUFSIZ); /* So that a letter's bytes arrive together. */
    }
}

Terminal terminal_open(void)
{
    const bool output_lost = leads_nowhere(STD_OUTPUT_HANDLE);
    const bool errors_lost = leads_nowhere(STD_ERROR_HANDLE);
    Terminal terminal = { .code_page = 0 };
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        terminal.code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    } else if (errors_lost) {
        terminal.log = start_log();
    }
    const bool logged = terminal.log.text[0] != '\0';
    if (output_lost) {
        redirect(stdout, logged ? terminal.log.text : "CONOUT$", logged ? "a" : "w");
    }
    if (errors_lost) {
        redirect(stderr, logged ? terminal.log.text : "CONOUT$", logged ? "a" : "w");
    }
    return terminal;
}

void terminal_close(const Terminal *terminal)
{
    fflush(NULL);
    if (terminal->code_page != 0) {
        SetConsoleOutputCP(terminal->code_page);
    }
}

static void show(const char *text, UINT icon)
{
    MessageBoxA(NULL, text, "Blupi Online", MB_OK | MB_SETFOREGROUND | icon);
}

void terminal_show_output(const Terminal *terminal, bool failed)
{
    fflush(NULL);
    Buffer text;
    Error unread;
    if (terminal->log.text[0] && file_read(terminal->log.text, MAX_SHOWN_BYTES, &text, &unread)) {
        buffer_append(&text, "", 1);
        show((const char *)text.data, failed ? MB_ICONERROR : MB_ICONINFORMATION);
        buffer_free(&text);
    }
}

void terminal_show_error(const Terminal *terminal, const Error *error)
{
    if (terminal->log.text[0]) {
        show(error->text, MB_ICONERROR);
    }
}

#include "server/control/ctl_server.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool ctl_server_open(CtlServer *ctl, const char *data_dir, uint16_t port, Error *error)
{
    *ctl = (CtlServer){ .state = CTL_NONE };
    if (!sockets_open_folder(&ctl->folder, data_dir, error)) {
        return false;
    }
    uint16_t other = 0;
    for (int file; (file = sockets_connect_next(&ctl->folder, &other)) >= 0;) {
        close(file); /* Only to clear away dead ones. */
    }
    ctl->file = sockets_listen(&ctl->folder, port, &ctl->name, error);
    if (ctl->file < 0) {
        closedir(ctl->folder.entries);
        ctl->folder.entries = NULL;
    }
    return ctl->file >= 0;
}

static void hang_up(CtlServer *ctl)
{
    if (ctl->state != CTL_NONE) {
        close(ctl->caller);
    }
    buffer_free(&ctl->reply);
    ctl->state = CTL_NONE;
    ctl->line_size = ctl->sent = 0;
}

void ctl_server_close(CtlServer *ctl)
{
    if (ctl->folder.entries) {
        hang_up(ctl);
        unlinkat(dirfd(ctl->folder.entries), ctl->name.text, 0);
        close(ctl->file);
        closedir(ctl->folder.entries);
        ctl->folder.entries = NULL;
    }
}

struct pollfd ctl_server_file(const CtlServer *ctl)
{
    if (!ctl->folder.entries || ctl->state == CTL_WAITING) {
        return (struct pollfd){ .fd = -1 };
    }
    return (struct pollfd){ .fd = ctl->state == CTL_NONE ? ctl->file : ctl->caller,
                            .events = ctl->state == CTL_ANSWERING ? POLLOUT : POLLIN };
}

/* A line that is cut short is never run: half of a command may mean something else. */
static bool receive(CtlServer *ctl, Bytes *line)
{
    const ssize_t size = recv(ctl->caller, ctl->line + ctl->line_size,
                              sizeof ctl->line - ctl->line_size, MSG_DONTWAIT);
    if (size <= 0) {
        if (size == 0 || errno != EAGAIN) {
            hang_up(ctl);
        }
        return false;
    }
    ctl->line_size += (size_t)size;
    const uint8_t *end = memchr(ctl->line, '\n', ctl->line_size);
    if (end) {
        *line = (Bytes){ ctl->line, (size_t)(end - ctl->line) };
        ctl->state = CTL_WAITING;
    } else if (ctl->line_size == sizeof ctl->line) {
        hang_up(ctl);
    }
    return end != NULL;
}

static void transmit(CtlServer *ctl)
{
    const ssize_t size = send(ctl->caller, ctl->reply.data + ctl->sent, ctl->reply.size - ctl->sent,
                              MSG_DONTWAIT | MSG_NOSIGNAL);
    ctl->sent += size > 0 ? (size_t)size : 0;
    if (ctl->sent == ctl->reply.size || (size < 0 && errno != EAGAIN)) {
        hang_up(ctl);
    }
}

bool ctl_server_serve(CtlServer *ctl, Nanos now, Bytes *line)
{
    if (ctl->state == CTL_NONE && ctl->folder.entries) {
        ctl->caller = accept(ctl->file, NULL, NULL);
        ctl->state = ctl->caller >= 0 ? CTL_ASKING : CTL_NONE;
        ctl->deadline = now + CONTROL_CALL_SECONDS * SECOND;
    }
    if (ctl->state != CTL_WAITING && now > ctl->deadline) {
        hang_up(ctl);
    }
    if (ctl->state == CTL_ANSWERING) {
        transmit(ctl);
    }
    return ctl->state == CTL_ASKING && receive(ctl, line);
}

void ctl_server_answer(CtlServer *ctl, Nanos now, ControlVerdict verdict, Bytes text)
{
    *buffer_extend(&ctl->reply, 1) = (uint8_t)verdict;
    buffer_append(&ctl->reply, text.data, text.size);
    ctl->state = CTL_ANSWERING;
    ctl->deadline = now + CONTROL_CALL_SECONDS * SECOND;
    transmit(ctl);
}

#include "server/control/listener.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool listener_open(Listener *listener, const char *data_dir, uint16_t port, Error *error)
{
    *listener = (Listener){ .state = CALL_NONE };
    if (!sockets_open_folder(&listener->folder, data_dir, error)) {
        return false;
    }
    uint16_t other = 0;
    for (int file; (file = sockets_connect_next(&listener->folder, &other)) >= 0;) {
        close(file); /* Only to clear away dead ones. */
    }
    listener->file = sockets_listen(&listener->folder, port, &listener->name, error);
    if (listener->file < 0) {
        closedir(listener->folder.entries);
        listener->folder.entries = NULL;
    }
    return listener->file >= 0;
}

static void hang_up(Listener *listener)
{
    if (listener->state != CALL_NONE) {
        close(listener->caller);
    }
    buffer_free(&listener->reply);
    listener->state = CALL_NONE;
    listener->line_size = listener->sent = 0;
}

void listener_close(Listener *listener)
{
    if (listener->folder.entries) {
        hang_up(listener);
        unlinkat(dirfd(listener->folder.entries), listener->name.text, 0);
        close(listener->file);
        closedir(listener->folder.entries);
        listener->folder.entries = NULL;
    }
}

struct pollfd listener_file(const Listener *listener)
{
    if (!listener->folder.entries || listener->state == CALL_WAITING) {
        return (struct pollfd){ .fd = -1 };
    }
    return (struct pollfd){ .fd = listener->state == CALL_NONE ? listener->file : listener->caller,
                            .events = listener->state == CALL_LISTENING ? POLLOUT : POLLIN };
}

/* A line that is cut short is never run: half of a command may mean something else. */
static bool receive(Listener *listener, Bytes *line)
{
    const ssize_t size = recv(listener->caller, listener->line + listener->line_size,
                              sizeof listener->line - listener->line_size, MSG_DONTWAIT);
    if (size <= 0) {
        if (size == 0 || errno != EAGAIN) {
            hang_up(listener);
        }
        return false;
    }
    listener->line_size += (size_t)size;
    const uint8_t *end = memchr(listener->line, '\n', listener->line_size);
    if (end) {
        *line = (Bytes){ listener->line, (size_t)(end - listener->line) };
        listener->state = CALL_WAITING;
    } else if (listener->line_size == sizeof listener->line) {
        hang_up(listener);
    }
    return end != NULL;
}

static void transmit(Listener *listener)
{
    const ssize_t size = send(listener->caller, listener->reply.data + listener->sent,
                              listener->reply.size - listener->sent, MSG_DONTWAIT | MSG_NOSIGNAL);
    listener->sent += size > 0 ? (size_t)size : 0;
    if (listener->sent == listener->reply.size || (size < 0 && errno != EAGAIN)) {
        hang_up(listener);
    }
}

bool listener_serve(Listener *listener, Nanos now, Bytes *line)
{
    if (listener->state == CALL_NONE && listener->folder.entries) {
        listener->caller = accept(listener->file, NULL, NULL);
        listener->state = listener->caller >= 0 ? CALL_ASKING : CALL_NONE;
        listener->deadline = now + CONTROL_CALL_SECONDS * SECOND;
    }
    if (listener->state != CALL_WAITING && now > listener->deadline) {
        hang_up(listener);
    }
    if (listener->state == CALL_LISTENING) {
        transmit(listener);
    }
    return listener->state == CALL_ASKING && receive(listener, line);
}

void listener_answer(Listener *listener, Nanos now, ControlVerdict verdict, Bytes text)
{
    *buffer_extend(&listener->reply, 1) = (uint8_t)verdict;
    buffer_append(&listener->reply, text.data, text.size);
    listener->state = CALL_LISTENING;
    listener->deadline = now + CONTROL_CALL_SECONDS * SECOND;
    transmit(listener);
}

#include "tests/lab/visitor.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include "shared/transport/tcp/native_websocket.h"
#include "shared/transport/tcp/tcp_socket.h"
#include "tests/lab/stranger.h"

Path site_make(const Scratch *scratch)
{
    const Path root = scratch_path(scratch, "site");
    mkdir(root.text, 0700);
    scratch_write(scratch, "site/join.html", FRONT_PAGE_TEXT);
    return root;
}

Address process_serve_web(Process *process, const Scratch *scratch, const char *flags, Address *udp)
{
    static const char LINK[] = "in a browser at http://127.0.0.1:";
    char all[1024];
    site_make(scratch);
    snprintf(all, sizeof all, "--web 127.0.0.1:0 --web-root site %s", flags);
    *udp = process_serve(process, scratch, all);
    if (!process_await(process, LINK)) {
        abort();
    }
    return (Address){ LOOPBACK,
                      (uint16_t)strtoul(strstr(process->err, LINK) + strlen(LINK), NULL, 10) };
}

uint32_t visitor_host(uint32_t number)
{
    return number == 0 ? LOOPBACK : stranger_host(number);
}

MessageSocket *visitor_socket(Address server, uint32_t number)
{
    return native_websocket_create(&(NativeSocketConfig){
        { { "localhost", server.port }, "/ws" }, server.host, visitor_host(number) });
}

int visitor_dial(Address server, uint32_t number)
{
    const int socket = tcp_connect(server, visitor_host(number));
    const struct timeval patience = { .tv_sec = 60 };
    if (socket < 0 || fcntl(socket, F_SETFL, 0) != 0 ||
        setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) != 0) {
        perror("cannot dial");
        abort();
    }
    return socket;
}

HttpAnswer visitor_exchange(int socket, const char *request, const char *end)
{
    HttpAnswer answer = { "" };
    send(socket, request, strlen(request), MSG_NOSIGNAL);
    for (size_t size = 0; size < sizeof answer.text - 1 && !(end && strstr(answer.text, end)) &&
                          recv(socket, answer.text + size, 1, 0) == 1;) {
        size++;
    }
    return answer;
}

HttpAnswer visitor_ask(Address server, uint32_t number, const char *request_line,
                       const char *headers)
{
    char request[1 << 16];
    snprintf(request, sizeof request, "%s HTTP/1.1\r\nHost: localhost:80\r\n%s%s\r\n", request_line,
             headers, strstr(headers, "Connection") ? "" : "Connection: close\r\n");
    const int socket = visitor_dial(server, number);
    const HttpAnswer answer =
        visitor_exchange(socket, request, strstr(headers, "Connection") ? "\r\n\r\n" : NULL);
    close(socket);
    return answer;
}

int visitor_upgrade(Address server, uint32_t number)
{
    const int socket = visitor_dial(server, number);
    const HttpAnswer answer = visitor_exchange(
        socket, "GET /ws HTTP/1.1\r\nHost: localhost\r\n" UPGRADE_HEADERS "\r\n", "\r\n\r\n");
    if (!strstr(answer.text, "HTTP/1.1 101")) {
        fprintf(stderr, "no WebSocket: %s\n", answer.text);
        abort();
    }
    return socket;
}

bool visitor_is_cut(int socket)
{
    uint8_t discarded[4096];
    for (size_t size = sizeof discarded; tcp_receive(socket, discarded, &size);
         size = sizeof discarded) {
        if (size == 0) {
            return false;
        }
    }
    return true;
}

/* The protocol of `faro serve`, without a process: a request in, a reply out, both as JSON text.
 * docs/protocol.md describes them. */
#ifndef FARO_SERVER_H
#define FARO_SERVER_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FARO_PROTOCOL_VERSION 1
/* In bytes. A longer request is refused unread, so a reader need keep only one byte more. */
#define FARO_MAX_REQUEST_SIZE (16 << 20)

/* One client's games. One thread at a time may use it; several servers may share the content. */
typedef struct faro_server faro_server;

/* The server keeps a copy of all of it. */
typedef struct faro_server_options {
    bool bound; /* the client plays `seat`, and learns only what that seat may */
    int seat;
    bool console;        /* take console moves; not together with `bound` */
    const char *replays; /* a folder in which to record games. Without it, no file is touched */
    int max_games;       /* open at once; 256 by default */
    /* The rest is what "start" uses unless the request says otherwise, as a bound one cannot. */
    faro_id scenario;
    /* Game i, from 0, has the seed `seed + i`. Make it hard to guess if the client is bound. */
    uint64_t seed;
    const faro_option *options;
    int option_count;
    /* One for each seat, with NULL for those of the client. One name alone takes all but a bound
     * client's. By default the client has every seat, or if it is bound, "eager" has the others. */
    const char *const *bots;
    int bot_count;
} faro_server_options;

/* Options may be NULL. Returns NULL, with the reason in the report, on failure. The caller destroys
 * the server, before the content. */
faro_server *faro_server_create(const faro_content *content, const faro_server_options *options,
                                faro_report *report);
/* Frees every game and closes its replay. Gives FARO_BAD_INPUT, with the reason in the report, if
 * one could not be written. `server` may be NULL. */
faro_status faro_server_destroy(faro_server *server, faro_report *report);

/* Answers one request, whatever its bytes. The reply is one line of UTF-8 with its newline, and is
 * terminated. It is never NULL, and is valid until the next call. */
const char *faro_server_handle(faro_server *server, const char *request, size_t size);

#ifdef __cplusplus
}
#endif
#endif

/* The server and the games that it hosts, each with its bots, its replay and its journal. */
#ifndef FARO_SERVE_HOSTING_H
#define FARO_SERVE_HOSTING_H

#include "faro/record.h"
#include "faro/sim.h"
#include "serve/journal.h"

typedef struct hosted {
    int64_t handle;
    faro_game *game;
    /* The server's. They are reset for each decision, so forks and loaded games go on alike. */
    faro_bot *bots[FARO_MAX_SEATS];
    faro_recorder *recorder;
    bool is_fork;
    journal told;
    struct hosted *next;
} hosted;

typedef struct named_bot {
    const char *name;
    faro_bot *bot;
    struct named_bot *next;
} named_bot;

struct faro_server {
    const faro_content *content;
    faro_server_options options;
    arena memory;
    hosted *games; /* newest first */
    int game_count;
    int64_t last_handle;
    int64_t last_replay;
    uint64_t started_count;
    named_bot *bots;
    faro_game *scratch;
    json_writer reply;
};

/* Returns NULL after failing the request. */
faro_bot *hosting_find_bot(request *asked, const char *name);
/* Fills `bots` from names, of which there may be none. */
bool hosting_seat_bots(request *asked, const char *const *names, int count, int seat_count,
                       faro_bot **bots);
/* The same, from the server's options, where one name takes every seat but a bound client's. */
bool hosting_seat_usual_bots(request *asked, int seat_count, faro_bot **bots);

/* Sets the request's game and viewer from its fields "game" and "seat". */
bool hosting_look_up(request *asked);
bool hosting_choose_viewer(request *asked, int seat_count);
/* The request's game, or if it has a viewer, one that fits what that seat sees. Whatever is worked
 * out from this one can tell no secret. */
faro_game *hosting_game_as_known(request *asked);

/* Gives the request a new game that is yet to be started, with the next handle. */
bool hosting_open(request *asked);
bool hosting_record(request *asked, const char **path);
/* Returns false if its replay could not be written. It is gone in any case. */
bool hosting_close(faro_server *server, hosted *closed, faro_report *report);

#endif

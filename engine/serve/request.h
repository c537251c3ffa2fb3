/* One request while it is answered: its fields, its reply, and the ways in which it can fail. */
#ifndef FARO_SERVE_REQUEST_H
#define FARO_SERVE_REQUEST_H

#include "faro/server.h"
#include "json/json_writer.h"

/* Their names, in request.c, are part of the protocol. */
typedef enum failure {
    FAILURE_NONE,
    FAILURE_BAD_JSON,
    FAILURE_TOO_LONG,
    FAILURE_UNKNOWN_OP,
    FAILURE_UNKNOWN_FIELD,
    FAILURE_BAD_FIELD,
    FAILURE_UNSUPPORTED_VERSION,
    FAILURE_FORBIDDEN,
    FAILURE_NO_SUCH_GAME,
    FAILURE_TOO_MANY_GAMES,
    FAILURE_NOT_YOUR_TURN,
    FAILURE_ILLEGAL_MOVE,
    FAILURE_FAULT,
    FAILURE_BAD_SAVE,
    FAILURE_CANNOT_RECORD,
    FAILURE_NO_MEMORY
} failure;

enum { MESSAGE_SIZE = 1024 };

typedef struct request {
    faro_server *server;
    const faro_content *content;
    const node *root;
    arena memory;        /* freed with the request */
    faro_report *report; /* its warnings go into the reply */
    json_writer *reply;  /* an open object */
    struct hosted *hosted;
    int viewer;     /* a seat, or FARO_REFEREE */
    bool has_dealt; /* the server's scratch game is a fork for the viewer */
    failure failed;
    char message[MESSAGE_SIZE];
} request;

#define TAKES(type) (1U << NODE_##type)

enum { FIELD_REQUIRED = 1, FIELD_UNBOUND = 2 /* a bound client may not give it */ };

typedef struct request_field {
    const char *name;
    unsigned types;
    unsigned flags;
} request_field;

#define FIELDS(...) ((const request_field[]){__VA_ARGS__, {NULL, 0, 0}})
#define GAME_FIELD                                                                                 \
    { "game", TAKES(NUMBER), FIELD_REQUIRED }
#define SEAT_FIELD                                                                                 \
    { "seat", TAKES(NUMBER), 0 }
#define WITH_FIELD                                                                                 \
    { "with", TAKES(ARRAY), 0 }

typedef struct request_op {
    const char *name;
    const request_field *fields; /* besides "id" and "op" */
    bool unbound;                /* a bound client may not ask for it */
    /* Adds members to the reply. Like all that takes a request, it returns false once that has
     * failed. */
    bool (*answer)(request *asked);
} request_op;

const char *failure_name(failure code);
bool request_fail(request *asked, failure code, const char *format, ...) PRINTF_LIKE(3, 4);
/* With the first error of the request's report. */
bool request_fail_as_reported(request *asked, failure code);
/* Zeroed. Returns NULL, and fails the request, if memory runs out. */
void *request_allocate(request *asked, size_t size);

bool request_check_fields(request *asked, const request_op *op, bool is_bound);
/* NULL if it is left out or null. */
const node *request_get(const request *asked, const char *name);
bool request_flag(const request *asked, const char *name, bool usual);
/* These three leave the result as it is if the field is left out. */
bool request_whole(request *asked, const char *name, int64_t low, int64_t high, int64_t *number);
bool request_name(request *asked, const char *name, faro_category category, faro_id *id);
bool request_seed(request *asked, uint64_t *seed);
/* A string, number or boolean as a person would type it. Returns NULL after failing. */
const char *request_spell(request *asked, const node *value, const char *field_name);

#endif

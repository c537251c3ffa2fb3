/* A rule test as the compiler leaves it. sim/rule_test.c runs it. */
#ifndef FARO_CONTENT_RULE_TEST_H
#define FARO_CONTENT_RULE_TEST_H

#include "base/report.h"
#include "core/options.h"

typedef enum test_step_type {
    TEST_RUN,     /* `script` */
    TEST_MOVE,    /* `text` */
    TEST_REFUSED, /* `text` is refused, for a reason that holds each of `phrases` */
    TEST_FAULTS,  /* likewise, it faults */
    TEST_RELOAD,
    TEST_EQUAL,    /* `actual`, written as `text`, is `expected` */
    TEST_SIGNALS,  /* the signal `id` has been raised `number` times */
    TEST_DESCRIBE, /* `actual`, aimed at `expected`, reads as `text` */
    TEST_OVER,     /* these four are `number` */
    TEST_WINNERS,
    TEST_CHOOSING,
    TEST_SEAT
} test_step_type;

typedef struct test_step {
    test_step_type type;
    location where;
    const char *text;
    const char *const *phrases;
    int phrase_count;
    const script *script;
    const expression *actual;
    const expression *expected;
    bool unordered;
    faro_id id;
    int64_t number;
} test_step;

enum { WHOLE_REPLAY = -1 };

typedef struct rule_test {
    const char *name;
    location where;
    faro_id scenario;
    uint64_t seed;
    option_list options;
    const char *replay;     /* the path of one to start from, in place of those three; or NULL */
    int replay_step;        /* the last of its steps to play, or WHOLE_REPLAY */
    const script *position; /* NULL if the scenario's start is the position */
    const test_step *steps;
    int step_count;
} rule_test;

#endif

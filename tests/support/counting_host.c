#include "support/counting_host.h"

#include <stdio.h>
#include <string.h>

#include "support/testing.h"

typedef struct stamp {
    _Alignas(max_align_t) const counting_host *owner;
    size_t size;
} stamp;

enum { SOILED_SIZE = 4096 };

static void *allocate(void *user, size_t size) {
    counting_host *counter = user;
    long number = ++counter->asked;
    bool fails = number >= counter->first_failure && number <= counter->last_failure;
    stamp *block = fails ? NULL : malloc(sizeof *block + size);
    if (!block) {
        return NULL;
    }
    *block = (stamp){counter, size};
    counter->outstanding++;
    return memset(block + 1, 0xA5, size < SOILED_SIZE ? size : SOILED_SIZE);
}

static void release(void *user, void *given, size_t size) {
    counting_host *counter = user;
    stamp *block = (stamp *)given - 1;
    assert_ptr_equal(block->owner, counter);
    assert_int_equal(block->size, size);
    counter->outstanding--;
    free(block);
}

static void keep_entry(void *user, faro_log_topic topic, const faro_diagnostic *entry) {
    counting_host *counter = user;
    size_t length = strlen(counter->log);
    counter->logged[topic]++;
    (void)snprintf(counter->log + length, sizeof counter->log - length, "%s\n", entry->text);
}

void counting_host_begin(counting_host *counter) {
    *counter = (counting_host){
        .host = {.user = counter, .allocate = allocate, .release = release, .log = keep_entry}};
}

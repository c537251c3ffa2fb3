/* Finds the engine's own name for a seat, "Player 2", in a text that comes without spans, such as
 * the reason for a refusal. The window and the terminal put their names in its place. */
#ifndef FARO_TEXT_SEAT_MENTION_H
#define FARO_TEXT_SEAT_MENTION_H

#include <string.h>

#include "faro/game.h"
#include "faro/tr.h"

typedef struct seat_mention {
    int seat;
    size_t start; /* in bytes */
    size_t length;
} seat_mention;

static inline const char *usual_seat_name(int seat) {
    static const char *const names[FARO_MAX_SEATS] = {
        TR_NOOP("Player 1"), TR_NOOP("Player 2"), TR_NOOP("Player 3"), TR_NOOP("Player 4"),
        TR_NOOP("Player 5"), TR_NOOP("Player 6"), TR_NOOP("Player 7"), TR_NOOP("Player 8")};
    return TR(names[seat]);
}

/* The first at or after the byte `from`. The engine numbers seats only where there are several. */
static inline bool find_seat_mention(const faro_game *game, const char *words, size_t from,
                                     seat_mention *found) {
    int seats = faro_game_seat_count(game);
    for (size_t start = from; seats > 1 && words[start] != '\0'; start++) {
        for (int seat = 0; seat < seats; seat++) {
            const char *name = usual_seat_name(seat);
            size_t length = strlen(name);
            if (length > 0 && strncmp(words + start, name, length) == 0 &&
                strspn(words + start + length, "0123456789") == 0) {
                *found = (seat_mention){seat, start, length};
                return true;
            }
        }
    }
    return false;
}

#endif

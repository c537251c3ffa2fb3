#include "core/fault.h"

#include "base/formatting.h"
#include "core/game_host.h"
#include "faro/language.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* The last steps before the limit are watched, so that a loop through the back of the queue,
 * which leaves nothing on the stack, still names everyone in it. */
enum { TRACED_STEPS = 256, TRACED_FRAMES = 64 };

static void blame(faro_game *game, uint16_t index) {
    const definition *culprit = definition_at(game->content, game->entities[index].definition);
    while (culprit->parent) {
        culprit = culprit->parent;
    }
    bool bystander =
        (index < FIRST_PLAYER_INDEX + game->state.seat_count && !culprit->ability_count) ||
        culprit->entry.kind == game->content->core.effect->entry.id;
    if (bystander || !culprit->entry.id || game->culprit_count == MAX_CULPRITS) {
        return;
    }
    for (int i = 0; i < game->culprit_count; i++) {
        if (game->culprits[i] == culprit->entry.id) {
            return;
        }
    }
    game->culprits[game->culprit_count++] = culprit->entry.id;
}

static void blame_running_frames(faro_game *game) {
    uint16_t index = game->state.current;
    blame(game, game->cause);
    for (int depth = 0; index && depth < TRACED_FRAMES; depth++) {
        blame(game, game->frames[index].origin);
        index = game->frames[index].parent;
    }
}

static const statement *running_statement(const faro_game *game) {
    for (uint16_t index = game->state.current; index; index = game->frames[index].parent) {
        const frame *running = &game->frames[index];
        if (running->stage == STAGE_SCRIPT) {
            const statement *first = game->content->scripts[running->script]->statements;
            return first + (running->step ? running->step - 1 : 0);
        }
    }
    return NULL;
}

static void append(faro_game *game, const char *format, ...) PRINTF_LIKE(2, 3);

static void append(faro_game *game, const char *format, ...) {
    size_t length = strlen(game->error);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(game->error + length, sizeof game->error - length, format, arguments);
    va_end(arguments);
}

static void name_the_content(faro_game *game) {
    blame_running_frames(game);
    for (int i = 0; i < game->culprit_count; i++) {
        const entry *culprit = entry_at(game->content, FARO_DEFINITION, game->culprits[i]);
        append(game, "%s %s \"%s\"",
               i ? "," : "; involved:", faro_name(game->content, FARO_KIND, culprit->kind),
               culprit->full_name);
    }
    const statement *last = running_statement(game);
    if (last && last->file) {
        append(game, "; stopped at %s:%d", last->file, last->line);
    }
}

/* A disposable game is a bot's guess or one of a batch, which counts its faults itself. */
static void log_fault(const faro_game *game) {
    const faro_host *host = host_of_game(game);
    if (!game->history || !host || !host->log) {
        return;
    }
    char text[sizeof "error: " + sizeof game->error];
    (void)snprintf(text, sizeof text, "error: %s", game->error);
    faro_diagnostic told = {
        .severity = FARO_ERROR, .file = "", .message = game->error, .text = text};
    host->log(host->user, FARO_LOG_FAULT, &told);
}

void fault_raise(faro_game *game, const char *format, ...) {
    bool first = !faulted(game);
    game->state.attention |= ATTEND_FAULT;
    game->state.work_left = -1;
    game->waiting |= game->running;
    if (!first || !game->running) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(game->error, sizeof game->error, format, arguments);
    va_end(arguments);
    name_the_content(game);
    log_fault(game);
}

void fault_limit(faro_game *game, const char *what, const char *limit, int64_t value) {
    fault_raise(game, "%s (the limit \"%s\" is %" PRId64 ")", what, limit, value);
}

HOT_CALL void fault_arm(faro_game *game) {
    game->state.steps_left = game->content->limits.steps - TRACED_STEPS;
    game->state.work_left = work_limit(game);
    game->culprit_count = 0;
    game->waiting = false;
}

bool fault_out_of_steps(faro_game *game) {
    if (game->state.steps_left >= -TRACED_STEPS) {
        blame_running_frames(game);
        return false;
    }
    fault_limit(game, "the move runs too many actions", "steps", game->content->limits.steps);
    return true;
}

void fault_out_of_work(faro_game *game) {
    fault_limit(game, "loops and expressions take too long", "steps", game->content->limits.steps);
}

faro_status refuse(faro_game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)format_arguments(game->error, sizeof game->error,
                           faro_translate(game->content, NULL, format), arguments);
    va_end(arguments);
    return FARO_REFUSED;
}

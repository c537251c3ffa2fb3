/* Finds the step where two sides part, then goes there again to see what it does on each. */
#include <string.h>

#include "base/memory.h"
#include "record/differences.h"
#include "record/replay.h"
#include "record/rule_changes.h"

struct faro_divergence {
    faro_divergence_info info;
    text_store texts;
};

typedef struct side {
    faro_replay *replay;
    bool is_played; /* else what counts is what it has recorded */
    faro_game *game;
    faro_playback last; /* how its last step went */
} side;

typedef struct comparison {
    side sides[2];
    faro_divergence_info *info;
    text_store *texts;
    stored_list rules;
    faro_trace *trace; /* of side 1; NULL if no rule has changed */
} comparison;

/* ---- Where they part ---- */

static bool has_step(const side *of, int number) {
    return number <= of->replay->info.step_count;
}

static bool go_alike(comparison *work, int number) {
    const faro_replay_step *recorded[2];
    for (int i = 0; i < 2; i++) {
        side *each = &work->sides[i];
        recorded[i] = faro_replay_get_step(each->replay, number);
        each->last = each->is_played ? faro_replay_play(each->replay, number, each->game, NULL)
                                     : FARO_PLAYED_AS_RECORDED;
    }
    const side *first = &work->sides[0];
    const side *second = &work->sides[1];
    if (strcmp(recorded[0]->move, recorded[1]->move) != 0 || first->last == FARO_NOT_PLAYED ||
        second->last == FARO_NOT_PLAYED) {
        return false;
    }
    /* After a rename, a game can go as recorded and have another hash. */
    if (first->last == FARO_PLAYED_AS_RECORDED && second->last == FARO_PLAYED_AS_RECORDED) {
        return recorded[0]->hash == recorded[1]->hash &&
               recorded[0]->faulted == recorded[1]->faulted;
    }
    return first->is_played && faro_game_hash(first->game) == faro_game_hash(second->game) &&
           faro_game_move_count(first->game) == faro_game_move_count(second->game);
}

static void find_parting(comparison *work) {
    int number = 0;
    while (has_step(&work->sides[0], number) && has_step(&work->sides[1], number) &&
           go_alike(work, number)) {
        number++;
    }
    work->info->parts = has_step(&work->sides[0], number) || has_step(&work->sides[1], number);
    work->info->step = work->info->parts ? number : number - 1;
}

/* ---- How ---- */

static void trace_rules(comparison *work, int number, faro_involvement as) {
    const side *traced = &work->sides[1];
    if (!work->trace) {
        return;
    }
    faro_status status = faro_trace_step(work->trace, traced->replay, number, traced->game);
    work->texts->out_of_memory |= status == FARO_NO_MEMORY;
    rule_changes_note_trace(work->rules, work->trace, as);
}

/* Plays the steps before `end`. Returns false if the game cannot stand for the side that far. */
static bool lead_up(comparison *work, int index, int end) {
    const side *led = &work->sides[index];
    for (int number = 0; number < end; number++) {
        if (index == 1) {
            trace_rules(work, number, FARO_INVOLVED_EARLIER);
        }
        faro_playback went = faro_replay_play(led->replay, number, led->game, NULL);
        if (went != FARO_PLAYED_AS_RECORDED && !led->is_played) {
            return false;
        }
    }
    return true;
}

static bool account_as_recorded(const side *of, int number, text_store *texts, faro_side *told,
                                step_details *details) {
    const replay_line *line = &of->replay->lines[number];
    const node *tree = read_tree(&texts->memory, of->replay->info.name, line->step.line,
                                 line->start, line->length, NULL);
    texts->out_of_memory |= !tree;
    told->hash = line->step.hash;
    told->problem = line->step.faulted ? "the move faults" : NULL;
    *details = read_details(texts, tree);
    bool has_stood_still = number && line->step.hash == line[-1].step.hash;
    return node_get(tree, "changes") || has_stood_still;
}

static bool account_of_set_up(const side *of, text_store *texts, faro_side *told,
                              step_details *details) {
    if (faro_replay_play(of->replay, 0, of->game, NULL) == FARO_NOT_PLAYED) {
        told->problem = "the game cannot be set up";
        return false;
    }
    told->hash = faro_game_hash(of->game);
    *details = details_of_set_up(texts, of->game);
    return true;
}

static bool account_as_played(const side *of, int number, text_store *texts, faro_side *told,
                              step_details *details) {
    faro_move move;
    if (number == 0) {
        return account_of_set_up(of, texts, told, details);
    }
    if (faro_replay_move(of->replay, number, of->game, &move) != FARO_OK) {
        told->problem = store_format(texts, "the move is refused: %s", faro_game_error(of->game));
        return false;
    }
    witness by = {0};
    bool is_seen = witness_create(&by, of->replay->content);
    texts->out_of_memory |= !is_seen;
    if (is_seen) {
        witness_begin(&by, of->game, &move);
        if (faro_game_apply(of->game, &move) != FARO_OK) {
            told->problem = store_format(texts, "the move faults: %s", faro_game_error(of->game));
        }
        told->hash = faro_game_hash(of->game);
        *details = witness_end(&by, texts, of->game);
    }
    witness_free(&by);
    return is_seen;
}

/* Returns whether it is known what the step does. */
static bool take_account(comparison *work, int index, step_account *account) {
    const side *of = &work->sides[index];
    int number = work->info->step;
    faro_side *told = &work->info->sides[index];
    bool is_there = lead_up(work, index, number);
    const faro_replay_step *recorded = faro_replay_get_step(of->replay, number);
    if (!recorded) {
        return false;
    }
    told->line = recorded->line;
    told->move = number ? recorded->move : "set-up";
    if (is_there && number) {
        account->before = fields_of_game(work->texts, of->game);
    }
    if (is_there && index == 1) {
        trace_rules(work, number, FARO_INVOLVED_IN_STEP);
    }
    bool is_known = (of->is_played ? account_as_played : account_as_recorded)(
        of, number, work->texts, told, &account->details);
    rule_changes_note_details(work->rules, &account->details);
    /* A move that is refused leaves no other sign of what it is about. */
    named_text move = {"", recorded->move};
    rule_changes_note_details(work->rules, &(step_details){.events = {&move, 1, 1}});
    return is_known;
}

static void compare_step(comparison *work) {
    faro_divergence_info *info = work->info;
    step_account accounts[2] = {0};
    info->has_details = take_account(work, 0, &accounts[0]);
    info->has_details &= take_account(work, 1, &accounts[1]);
    if (info->has_details) {
        stored_list fields = differing_fields(work->texts, accounts);
        stored_list events = differing_events(work->texts, accounts);
        info->fields = fields.items;
        info->field_count = fields.count;
        info->events = events.items;
        info->event_count = events.count;
    }
}

static void compare_sides(comparison *work) {
    const side *sides = work->sides;
    const rule_side sources[2] = {{sides[0].replay, sides[0].is_played},
                                  {sides[1].replay, sides[1].is_played}};
    find_parting(work);
    work->rules = rule_changes_find(work->texts, sources);
    if (work->rules.count) {
        work->trace = faro_trace_create(sides[1].replay->content);
        work->texts->out_of_memory |= !work->trace;
    }
    if (work->info->parts) {
        compare_step(work);
    } else if (work->trace) {
        (void)lead_up(work, 1, work->info->step + 1);
    }
    rule_changes_rank(work->texts, work->rules, work->info);
    faro_trace_destroy(work->trace);
}

static faro_divergence *compare(side first, side second) {
    faro_divergence *found =
        memory_allocate(faro_content_host(first.replay->content), 1, sizeof *found);
    first.game = faro_game_create(first.replay->content, NULL);
    second.game = faro_game_create(second.replay->content, NULL);
    bool can_begin = found && first.game && second.game;
    if (can_begin) {
        found->texts.memory.host = faro_content_host(first.replay->content);
        first.replay->ran_out = false;
        second.replay->ran_out = false;
        compare_sides(&(comparison){{first, second}, &found->info, &found->texts});
        found->texts.out_of_memory |= first.replay->ran_out || second.replay->ran_out;
    }
    faro_game_destroy(first.game);
    faro_game_destroy(second.game);
    if (!can_begin || found->texts.out_of_memory) {
        faro_divergence_destroy(found);
        return NULL;
    }
    return found;
}

faro_divergence *faro_replay_explain(faro_replay *replay) {
    return compare((side){replay, false}, (side){replay, true});
}

faro_divergence *faro_replay_compare(faro_replay *first, faro_replay *second) {
    return compare((side){first, false}, (side){second, false});
}

faro_divergence *faro_replay_compare_play(faro_replay *first, faro_replay *second) {
    return compare((side){first, true}, (side){second, true});
}

void faro_divergence_destroy(faro_divergence *divergence) {
    if (divergence) {
        arena_free(&divergence->texts.memory);
        faro_free(divergence);
    }
}

const faro_divergence_info *faro_divergence_get_info(const faro_divergence *divergence) {
    return &divergence->info;
}

/* Plays a whole replay again, and judges it. */
#include <stdio.h>

#include "core/tracer.h"
#include "faro/divergence.h"
#include "record/list_excerpts.h"
#include "record/replay.h"

/* Of each of fields, events and rules. faro_replay_explain gives them all. */
enum { MOST_TOLD = 12 };

static void tell_of_more(faro_report *report, location where, int count, const char *what) {
    if (count > MOST_TOLD) {
        report_error(report, where, "and %d more %s", count - MOST_TOLD, what);
    }
}

static void tell_of_fields(text_store *texts, const faro_divergence_info *found, location where,
                           faro_report *report) {
    for (int i = 0; i < found->field_count && i < MOST_TOLD; i++) {
        const faro_difference *each = &found->fields[i];
        const char *shown[2];
        excerpt_lists(texts, each->values, shown);
        report_error(report, where, "the field %s%s%s%s: recorded %s, actual %s", each->name,
                     each->before ? " (" : "", each->before ? each->before : "",
                     each->before ? " before)" : "", shown[0], shown[1]);
    }
    tell_of_more(report, where, found->field_count, "fields differ");
}

static void tell_of_events(const faro_divergence_info *found, location where, faro_report *report) {
    for (int i = 0; i < found->event_count && i < MOST_TOLD; i++) {
        const faro_difference *each = &found->events[i];
        const char *recorded = each->values[0];
        const char *actual = each->values[1];
        if (recorded && actual) {
            report_error(report, where, "the event %s: recorded (%s), actual (%s)", each->name,
                         recorded, actual);
        } else {
            report_error(
                report, where, "the event %s (%s) %s", each->name, recorded ? recorded : actual,
                recorded ? "was recorded, but does not happen" : "happens, but was not recorded");
        }
    }
    tell_of_more(report, where, found->event_count, "events differ");
}

static void tell_of_rules(const faro_divergence_info *found, location where, faro_report *report) {
    static const char *const CHANGES[] = {[FARO_CHANGED] = "has changed",
                                          [FARO_ADDED] = "has been added",
                                          [FARO_REMOVED] = "has been removed"};
    static const char *const PARTS[] = {[FARO_INVOLVED_IN_STEP] = ", and is involved in this step",
                                        [FARO_INVOLVED_EARLIER] = ", and was involved earlier",
                                        [FARO_NOT_SEEN_INVOLVED] = ""};
    for (int i = 0; i < found->rule_count && i < MOST_TOLD; i++) {
        const faro_changed_rule *each = &found->rules[i];
        (each->involvement == FARO_INVOLVED_IN_STEP ? report_error : report_warning)(
            report, *each->file ? (location){each->file, each->line, 0} : where,
            "the %s \"%s\" %s since the replay was made%s", each->sort, each->name,
            CHANGES[each->change], PARTS[each->involvement]);
    }
    tell_of_more(report, where, found->rule_count, "declarations have changed");
    if (!found->rule_count && found->unused_count) {
        report_warning(report, where,
                       "nothing that the game has used so far has changed, but what a mod adds or "
                       "patches can change a draw from a pool");
    }
}

/* The actions in C of one pack that a traced step has run, as the end of a message. */
static const char *actions_run(text_store *texts, const faro_trace *trace, int pack) {
    const faro_content *content = trace->game->content;
    stored_list letters = {0};
    for (faro_id id = 1; id <= faro_count(content, FARO_ACTION); id++) {
        const action *each = action_at(content, id);
        if (each->entry.pack == pack && each->step && trace->involved[FARO_ACTION][id]) {
            store_add_text(texts, &letters, letters.count ? ", \"" : "; this step runs its \"");
            store_add_text(texts, &letters, each->entry.name);
            store_add_text(texts, &letters, "\"");
        }
    }
    return store_end_text(texts, &letters);
}

/* NULL if memory runs out. */
static faro_trace *trace_step(faro_replay *replay, int step, faro_game *game) {
    for (int number = 0; number < step; number++) {
        (void)faro_replay_play(replay, number, game, NULL);
    }
    faro_trace *trace = faro_trace_create(replay->content);
    if (trace && faro_trace_step(trace, replay, step, game) == FARO_NO_MEMORY) {
        faro_trace_destroy(trace);
        return NULL;
    }
    return trace;
}

/* A replay has no mark of a program's own C, so that is suspect when no definition is. */
static void tell_of_native_code(text_store *texts, faro_replay *replay, int step, faro_game *game,
                                location where, faro_report *report) {
    faro_trace *trace = NULL;
    const faro_pack_info *pack = NULL;
    for (int i = 0; !texts->out_of_memory && (pack = faro_pack_get(replay->content, i)); i++) {
        if (pack->is_built_in || *pack->folder) {
            continue;
        }
        trace = trace ? trace : trace_step(replay, step, game);
        texts->out_of_memory |= !trace;
        if (trace) {
            report_warning(
                report, where,
                "the cause may be the C code of \"%s\", whose changes a replay cannot show%s",
                pack->id, actions_run(texts, trace, i));
        }
    }
    faro_trace_destroy(trace);
}

static void explain(faro_replay *replay, faro_game *game, int line, faro_report *report) {
    faro_divergence *divergence = faro_replay_explain(replay);
    if (!divergence) {
        report_out_of_memory(report);
        return;
    }
    const faro_divergence_info *found = faro_divergence_get_info(divergence);
    location where = {replay->info.name, line, 0};
    text_store texts = {.memory.host = faro_content_host(replay->content)};
    tell_of_fields(&texts, found, where, report);
    tell_of_events(found, where, report);
    tell_of_rules(found, where, report);
    if (found->parts &&
        (!found->rule_count || found->rules->involvement != FARO_INVOLVED_IN_STEP)) {
        tell_of_native_code(&texts, replay, found->step, game, where, report);
    }
    if (texts.out_of_memory) {
        report_out_of_memory(report);
    }
    arena_free(&texts.memory);
    faro_divergence_destroy(divergence);
}

static faro_verdict judge_ending(const faro_replay_info *info, faro_result result,
                                 faro_report *report) {
    const faro_diagnostic *problem = info->problem;
    if (problem) {
        report_error(report, (location){problem->file, problem->line, problem->column},
                     "%s; it matches up to step %d", problem->message, info->step_count);
        return info->ending == FARO_ENDS_CUT_OFF ? FARO_REPLAY_CUT_OFF : FARO_REPLAY_UNREADABLE;
    }
    if (result.over != (info->ending == FARO_ENDS_OVER) || result.winners != info->winners) {
        report_error(report, (location){info->name, info->last_line, 0},
                     "after step %d the game does not end as the closing line says",
                     info->step_count);
        return FARO_REPLAY_DIFFERS;
    }
    return FARO_REPLAY_MATCHES;
}

static faro_verification verify(faro_replay *replay, faro_game *game, faro_report *report) {
    faro_verification found = {.step = replay->info.step_count};
    for (int number = 0; number <= replay->info.step_count; number++) {
        bool damaged = false;
        if (replay_play(replay, number, game, &damaged, report) != FARO_PLAYED_AS_RECORDED) {
            const faro_replay_step *recorded = faro_replay_get_step(replay, number);
            found.verdict = damaged ? FARO_REPLAY_UNREADABLE : FARO_REPLAY_DIFFERS;
            found.step = number;
            found.line = recorded->line;
            snprintf(found.move, sizeof found.move, "%s", recorded->move);
            return found;
        }
    }
    found.verdict = judge_ending(&replay->info, faro_game_result(game), report);
    if (found.verdict == FARO_REPLAY_MATCHES) {
        found.result = faro_game_result(game);
    } else {
        found.line = replay->info.last_line;
    }
    return found;
}

faro_status faro_replay_verify(const faro_content *content, const char *path,
                               faro_verification *verification, faro_report *report) {
    faro_verification found = {.verdict = FARO_REPLAY_UNREADABLE};
    faro_replay *replay = replay_open_quietly(content, path, &found.line, report);
    faro_game *game = replay ? faro_game_create(content, NULL) : NULL;
    faro_status failure = FARO_BAD_INPUT;
    if (game) {
        found = verify(replay, game, report);
        if (replay->ran_out || replay->names.out_of_memory) {
            report_out_of_memory(report);
            found = (faro_verification){.verdict = FARO_REPLAY_UNREADABLE};
            failure = FARO_NO_MEMORY;
        }
        if (found.verdict == FARO_REPLAY_DIFFERS && report) {
            explain(replay, game, found.line, report);
        }
    } else if (replay) {
        report_out_of_memory(report);
        failure = FARO_NO_MEMORY;
    }
    if (verification) {
        *verification = found;
    }
    faro_game_destroy(game);
    faro_replay_destroy(replay);
    return found.verdict == FARO_REPLAY_MATCHES ? FARO_OK : failure;
}

#include "load/kit_checks.h"

#include "content/types.h"

typedef bool node_test(const expression *code);

static bool contains(const expression *code, node_test *matches_node) {
    if (!code || code->invalid) {
        return false;
    }
    bool found = matches_node(code);
    for (int i = 0; !found && i < code->count; i++) {
        found = contains(code->operands[i], matches_node);
    }
    return found;
}

/* The first statement with such an expression, before anything is moved; or NULL. */
static const statement *find_reader(const compiler *build, const script *code,
                                    node_test *matches_node) {
    for (const statement *line = code->statements; line->type != DO_END; line++) {
        bool reads = contains(line->value, matches_node) || contains(line->subject, matches_node);
        for (int i = 0; !reads && line->arguments && i < line->count; i++) {
            reads = contains(line->arguments[i], matches_node);
        }
        if (reads) {
            return line;
        }
        if (line->type == DO_ACTION &&
            (line->action == build->content->core.move ||
             !build->packs.packs[line->action->entry.pack].info.is_built_in)) {
            break;
        }
    }
    return NULL;
}

/* Whichever pack is being compiled, and whether or not it requires the kit. */
static const void *find_in_kit(const compiler *build, faro_category category, const char *name) {
    faro_id id = faro_find(build->content, category, name);
    return id ? entry_at(build->content, category, id) : NULL;
}

/* ---- The place of a card that has left the hand ---- */

static bool reads_place(const expression *code) {
    return code->op == OP_POSITION || code->op == OP_NEIGHBOUR;
}

static bool reads_own_place(const expression *code) {
    return reads_place(code) && code->operands[0]->op == OP_SELF;
}

static bool reads_place_of_subject(const expression *code) {
    return reads_place(code) && code->operands[0]->op == OP_LOCAL && !code->operands[0]->constant;
}

static void warn_of_place(compiler *build, const statement *line, const char *when,
                          const char *position) {
    if (line) {
        report_warning(
            build->report, (location){line->file, line->line, 0},
            "a card has left the hand when %s, so its position is 0 and it has no "
            "neighbours; note them before, with \"values\": {\"place\": 0} and "
            "\"intercept\": {\"play_card\": {\"do\": {\"set\": \"place\", \"to\": \"%s\"}}}",
            when, position);
    }
}

static void check_places(compiler *build, const definition *of, const field *play,
                         const signal_rule *playing) {
    const field_value *given = of->fields ? definition_field(of, play) : NULL;
    if (given && given->count && given->script) {
        warn_of_place(build, find_reader(build, given->script, reads_own_place),
                      "its \"play\" runs", "position");
    }
    for (int i = 0; i < of->ability_count; i++) {
        const ability *each = of->abilities[i];
        if (each->type != LISTENER || each->channel != playing->channel) {
            continue;
        }
        const statement *line = find_reader(build, each->script, reads_place_of_subject);
        if (!line && each->reach == REACH_SELF) {
            line = find_reader(build, each->script, reads_own_place);
        }
        warn_of_place(build, line, "\"card_playing\" is raised", "card.position");
    }
}

/* ---- Abilities for a card's own effects ---- */

static bool is_own_card(const expression *code) {
    return code->op == OP_SELF || (code->op == OP_OWNER && code->operands[0]->op == OP_SELF);
}

static bool asks_for_own_cause(const expression *code) {
    const expression *const *sides = code->operands;
    return code->op == OP_EQUAL && ((sides[0]->op == OP_CAUSE && is_own_card(sides[1])) ||
                                    (sides[1]->op == OP_CAUSE && is_own_card(sides[0])));
}

static void check_causes(compiler *build, const definition *of) {
    kind_set cards = kind_set_of(build->content->core.card);
    for (int i = 0; i < of->ability_count; i++) {
        const ability *each = of->abilities[i];
        if (each->presence != WHILE_IN_PLAY ||
            (kind_bit(of->entry.kind) != cards && of->hosts != cards)) {
            continue;
        }
        const expression *condition =
            each->type == LISTENER ? each->script->statements->value : each->condition;
        if (contains(condition, asks_for_own_cause)) {
            report_warning(build->report, (location){each->file, each->line, 0},
                           "this asks whether its card is the cause, but works only while that is "
                           "in play, which a card that is being played is not; add \"in\": "
                           "\"playing\", or name another zone");
        }
    }
}

/* ---- What a card notes in the deck while its copy fights ---- */

static bool is_itself(const expression *code) {
    return code->op == OP_SELF || code->op == OP_ORIGIN;
}

static bool reads_own_stat(const expression *code, const stat_rule *stat) {
    bool found = code && code->op == OP_STAT && code->stat == stat && is_itself(code->operands[0]);
    for (int i = 0; code && !found && i < code->count; i++) {
        found = reads_own_stat(code->operands[i], stat);
    }
    return found;
}

static bool script_reads_own_stat(const script *code, const stat_rule *stat) {
    bool found = false;
    for (const statement *line = code->statements; !found && line->type != DO_END; line++) {
        found = reads_own_stat(line->value, stat) || reads_own_stat(line->subject, stat);
        for (int i = 0; !found && line->arguments && i < line->count; i++) {
            found = reads_own_stat(line->arguments[i], stat);
        }
    }
    return found;
}

static bool works_in_fights(const compiler *build, const ability *of, int kit_pack) {
    const faro_content *content = build->content;
    for (faro_id id = 1; of->type == LISTENER && id <= faro_count(content, FARO_SIGNAL); id++) {
        const signal_rule *each = signal_at(content, id);
        if (each->channel == of->channel) {
            return each->entry.pack == kit_pack
                       ? each != find_in_kit(build, FARO_SIGNAL, "battler:fight_ended")
                       : each == find_in_kit(build, FARO_SIGNAL, "faro:drawn") ||
                             each == find_in_kit(build, FARO_SIGNAL, "faro:shuffled");
        }
    }
    for (faro_id id = 1; id <= faro_count(content, FARO_POINT); id++) {
        const point *each = (const point *)entry_at(content, FARO_POINT, id);
        if (each->channel == of->channel) {
            return each->entry.pack == kit_pack;
        }
    }
    return false;
}

/* The first statement that writes a stat of the entity's own which `reader` reads; or NULL. */
static const statement *find_note(const script *code, const script *reader) {
    for (const statement *line = code->statements; line->type != DO_END; line++) {
        if ((line->type == DO_SET || line->type == DO_ADD) && is_itself(line->subject) &&
            script_reads_own_stat(reader, line->stat)) {
            return line;
        }
    }
    return NULL;
}

/* Whether some ability for the same signal or point also works outside the deck. */
static bool copies_hear_too(const definition *of, channel_id channel) {
    for (int i = 0; i < of->ability_count; i++) {
        const ability *each = of->abilities[i];
        if (each->channel == channel && each->presence != WHILE_IN_PLAY &&
            each->reach != REACH_SELF) {
            return true;
        }
    }
    return false;
}

static void check_notes(compiler *build, const definition *of, const field *play) {
    const field_value *given = of->fields ? definition_field(of, play) : NULL;
    for (int i = 0; given && given->count && given->script && i < of->ability_count; i++) {
        const ability *each = of->abilities[i];
        const statement *line = each->presence == WHILE_IN_PLAY && each->script
                                    ? find_note(each->script, given->script)
                                    : NULL;
        if (line && works_in_fights(build, each, play->entry.pack) &&
            !copies_hear_too(of, each->channel)) {
            report_warning(build->report, (location){line->file, line->line, 0},
                           "this changes \"%s\" on the card in the deck, but a fight is played "
                           "with a copy, which lacks the change until the next fight; add \"in\": "
                           "\"anywhere\" to change both, or name the piles to change the copy",
                           line->stat->entry.name);
        }
    }
}

/* ---- Rooms ---- */

static void check_transforms(compiler *build, const script *code, const action *transform,
                             const kind *rooms) {
    for (const statement *line = code->statements; line->type != DO_END; line++) {
        if (line->type == DO_ACTION && line->action == transform && !line->is_scripted &&
            (line->arguments[0]->type.kinds == kind_set_of(rooms) ||
             line->arguments[1]->type.kinds == kind_set_of(rooms))) {
            report_warning(build->report, (location){line->file, line->line, 0},
                           "\"transform\" makes a room that no way leads to or from, which can end "
                           "the act early; use \"transform_room\"");
        }
    }
}

void run_kit_checks(compiler *build) {
    const field *play = find_in_kit(build, FARO_FIELD, "battler:play");
    const signal_rule *playing = find_in_kit(build, FARO_SIGNAL, "battler:card_playing");
    const action *transform = find_in_kit(build, FARO_ACTION, "faro:transform");
    const kind *rooms = find_in_kit(build, FARO_KIND, "runs:room");
    if (!play || !playing || faro_report_error_count(build->report)) {
        return;
    }
    for (faro_id id = 1; id <= faro_count(build->content, FARO_DEFINITION); id++) {
        check_places(build, definition_at(build->content, id), play, playing);
        check_causes(build, definition_at(build->content, id));
        if (rooms) {
            check_notes(build, definition_at(build->content, id), play);
        }
    }
    for (int i = 0; rooms && i < build->scripts.count; i++) {
        const script *code = ITEMS(build->scripts, const script *)[i];
        if (code) {
            check_transforms(build, code, transform, rooms);
        }
    }
}

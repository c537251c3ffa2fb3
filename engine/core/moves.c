#include "core/moves.h"

#include <string.h>

#include "base/spelling.h"
#include "core/catalog.h"
#include "core/choice.h"
#include "core/fault.h"
#include "core/plain_value.h"
#include "core/scenes.h"
#include "faro/tr.h"

scope moves_scope(faro_game *game, faro_value *picks) {
    scope in = scope_of(game, player_of_seat(game, game->state.mover));
    in.locals = picks;
    return in;
}

const scene *moves_next_console(const faro_content *content, const scene *after) {
    for (faro_id id = after ? after->entry.id - 1 : faro_count(content, FARO_SCENE); id > 0; id--) {
        if (scene_at(content, id)->is_console) {
            return scene_at(content, id);
        }
    }
    return NULL;
}

OUT_OF_LINE static const move_rule *console_rule(const faro_content *content, faro_id id) {
    for (const scene *each = NULL; (each = moves_next_console(content, each));) {
        for (int i = 0; i < each->move_count; i++) {
            if (each->moves[i].id == id) {
                return &each->moves[i];
            }
        }
    }
    return NULL;
}

HOT_CALL const move_rule *moves_rule(const faro_game *game, faro_id id) {
    const scene *current = current_scene(game);
    for (int i = 0; i < current->move_count; i++) {
        if (current->moves[i].id == id) {
            return &current->moves[i];
        }
    }
    return console_rule(game->content, id);
}

static bool same_move(const faro_move *left, const faro_move *right) {
    bool same = left->id == right->id;
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        same = same && left->picks[i] == right->picks[i];
    }
    return same;
}

OUT_OF_LINE static int search_moves(faro_game *game, const faro_move *move) {
    moves_ensure_listed(game);
    for (int i = 0; i < game->move_count; i++) {
        if (same_move(move, &game->moves[i])) {
            return i;
        }
    }
    return -1;
}

static bool is_allowed_word(value_type type, faro_value value) {
    bool allowed = !type.word_count;
    for (int i = 0; i < type.word_count; i++) {
        allowed = allowed || type.words[i] == value;
    }
    return allowed;
}

HOT_CALL int moves_index(faro_game *game, const faro_move *move) {
    uintptr_t offset = ((uintptr_t)move - (uintptr_t)game->moves) / sizeof *move;
    return LIKELY(game->move_count > 0 && offset < (uintptr_t)game->move_count)
               ? (int)offset
               : search_moves(game, move);
}

/* Whether a value from outside is one of its type. */
static bool is_sound(const faro_game *game, value_type type, faro_value value) {
    const faro_content *content = game->content;
    switch (type.base) {
    case FARO_TYPE_NUMBER:
        return value != INT64_MIN && (type.round == ROUND_NONE || value % FARO_ONE == 0) &&
               (type.round != ROUND_COUNT || value >= 0);
    case FARO_TYPE_BOOLEAN:
        return value == 0 || value == 1;
    case FARO_TYPE_ENTITY:
        return entity_exists(entity_at(game, value)) &&
               type.kinds & kind_bit(entity_at(game, value)->kind);
    case FARO_TYPE_DEFINITION:
        return type.kinds & kind_bit(definition_at(content, value)->entry.kind);
    case FARO_TYPE_ZONE:
        return value && value == faro_zone_of(game, faro_zone_id(game, value), game->state.mover);
    case FARO_TYPE_STAT:
        return entry_or_blank(content, FARO_STAT, value)->id != 0 &&
               public_type(stat_at(content, value)->type) == FARO_TYPE_NUMBER;
    default:
        return entry_or_blank(content, FARO_WORD, value)->id != 0 && is_allowed_word(type, value);
    }
}

const char *moves_word_reason(const worded_text *reason, scope *in, faro_text *room) {
    if (!reason->written || !strpbrk(reason->written, "{}[]")) {
        return reason->written;
    }
    text_source source = {.content = in->game->content,
                          .game = in->game,
                          .self = player_of_seat(in->game, in->game->state.mover),
                          .live = in};
    describe_worded(source, reason, room);
    return room->text;
}

static faro_status refuse_candidate(faro_game *game, const parameter *picked, const char *reason,
                                    faro_value value) {
    char text[FARO_MOVE_TEXT_SIZE / 2];
    if (!value && picked->type.base != FARO_TYPE_NUMBER) {
        return moves_refuse_lacking(game, picked);
    }
    if (picked->type.base == FARO_TYPE_ENTITY && !entity_exists(entity_at(game, value))) {
        return refuse(game, TR_NOOP("That %s is gone."), moves_pick_noun(game->content, picked));
    }
    if (reason) {
        return refuse(game, "%s", reason);
    }
    return refuse(game, TR_NOOP("%s cannot be the %s."),
                  faro_value_format(game, picked->type.base, value, text, sizeof text),
                  moves_pick_noun(game->content, picked));
}

faro_status moves_refuse_unmet(const requirement *unmet, scope *in) {
    faro_id word = unmet->because ? (faro_id)evaluate(unmet->because, in) : 0;
    faro_text room;
    return refuse(in->game, "%s",
                  word ? faro_title(in->game->content, FARO_WORD, word)
                       : moves_word_reason(&unmet->reason, in, &room));
}

static faro_status check_pick(const move_rule *rule, scope *in, int index, faro_value value) {
    faro_game *game = in->game;
    const pick *each = &rule->picks[index];
    const parameter *picked = &rule->parameters.items[index];
    if (each->needed && !evaluate(each->needed, in)) {
        return value ? refuse(game, TR_NOOP("The move takes no %s here."),
                              moves_pick_noun(game->content, picked))
                     : FARO_OK;
    }
    faro_value candidates = each->candidates ? evaluate(each->candidates, in) : 0;
    if (each->candidates ? !list_has(game, candidates, value)
                         : !is_sound(game, picked->type, value)) {
        if (each->candidates && !value && !list_count(candidates)) {
            return refuse(game, TR_NOOP("There is no %s to choose."),
                          moves_pick_noun(game->content, picked));
        }
        faro_text room;
        return refuse_candidate(game, picked, moves_word_reason(&each->reason, in, &room), value);
    }
    in->locals[index] = value;
    const requirement *unmet = first_unmet(each->requirements, each->requirement_count, in);
    return unmet ? moves_refuse_unmet(unmet, in) : FARO_OK;
}

static faro_status check_against(faro_game *game, const move_rule *rule, const faro_move *move) {
    faro_value picks[FARO_MAX_PICKS] = {0};
    scope in = moves_scope(game, picks);
    const requirement *unmet = first_unmet(rule->requirements, rule->early_count, &in);
    for (int i = 0; !unmet && i < FARO_MAX_PICKS; i++) {
        if (i >= rule->parameters.count && move->picks[i]) {
            return refuse(game, TR_NOOP("The move has too many picks."));
        }
        if (i < rule->parameters.count && check_pick(rule, &in, i, move->picks[i]) != FARO_OK) {
            return FARO_REFUSED;
        }
    }
    unmet = unmet ? unmet : first_unmet(rule->requirements, rule->requirement_count, &in);
    if (unmet) {
        return moves_refuse_unmet(unmet, &in);
    }
    return rule->command && !faulted(game) ? FARO_OK
                                           : refuse(game, TR_NOOP("The move is not legal now."));
}

static faro_status refuse_answer(faro_game *game, const faro_move *move) {
    const core_names *core = &game->content->core;
    choice open = choice_get(game);
    if (move->id == core->confirm->entry.id && open.picked < open.minimum) {
        return refuse(game, TR_NOOP("Pick %d more first."), open.minimum - open.picked);
    }
    if (move->id != core->pick->entry.id) {
        return refuse(game, TR_NOOP("A choice has to be answered first."));
    }
    return refuse(game, open.picked == open.maximum ? TR_NOOP("No more can be picked.")
                                                    : TR_NOOP("That is not among the candidates."));
}

faro_status moves_check_unlisted(faro_game *game, const faro_move *move) {
    if (game->state.over) {
        return refuse(game, TR_NOOP("The game is over."));
    }
    if (game->state.choice) {
        return refuse_answer(game, move);
    }
    const move_rule *rule = moves_rule(game, move->id);
    if (!rule) {
        return refuse(game, TR_NOOP("The scene \"%s\" has no move \"%s\"."),
                      current_scene(game)->entry.name,
                      faro_name(game->content, FARO_MOVE, move->id));
    }
    reading before = reading_begin(game);
    faro_status status = check_against(game, rule, move);
    reading_end(game, before);
    return status;
}

faro_type faro_game_pick_type(const faro_game *game, faro_id move, int index) {
    if (game->state.choice) {
        bool picks = move == game->content->core.pick->entry.id && index == 0;
        return picks ? choice_get(game).type : FARO_TYPE_NONE;
    }
    const move_rule *rule = moves_rule(game, move);
    bool known = rule && index >= 0 && index < rule->parameters.count;
    return known ? rule->parameters.items[index].info.type : FARO_TYPE_NONE;
}

faro_id faro_scene_move(const faro_content *content, faro_id scene_id, int index) {
    const scene *of = scene_at(content, scene_id);
    return index >= 0 && index < of->move_count ? of->moves[index].id : 0;
}

bool faro_scene_move_is_command(const faro_content *content, faro_id scene_id, faro_id move) {
    const scene *of = scene_at(content, scene_id);
    for (int i = 0; i < of->move_count; i++) {
        if (of->moves[i].id == move) {
            return of->moves[i].command;
        }
    }
    return false;
}

typedef struct candidate_list {
    faro_value *items;
    int capacity;
    int count;
} candidate_list;

static void add_candidate(candidate_list *list, faro_value value) {
    if (list->count < list->capacity) {
        list->items[list->count] = value;
    }
    list->count++;
}

static void list_free_arguments(const faro_game *game, value_type type, candidate_list *list) {
    int64_t end = 2;
    if (type.base == FARO_TYPE_ENTITY) {
        end = game->state.entity_top;
    } else if (type.base != FARO_TYPE_BOOLEAN) {
        end = faro_count(game->content, type.base == FARO_TYPE_WORD ? FARO_WORD : FARO_DEFINITION) +
              1;
    }
    for (int64_t i = type.base != FARO_TYPE_BOOLEAN; i < end; i++) {
        faro_value value = type.base == FARO_TYPE_ENTITY ? game->entities[i].handle : i;
        if (is_sound(game, type, value)) {
            add_candidate(list, value);
        }
    }
}

int faro_game_candidates(faro_game *game, const faro_move *move, int index, faro_value *candidates,
                         int capacity) {
    const move_rule *rule =
        game->state.over || game->state.choice ? NULL : moves_rule(game, move->id);
    if (!rule || index < 0 || index >= rule->parameters.count) {
        return 0;
    }
    const pick *each = &rule->picks[index];
    faro_value picks[FARO_MAX_PICKS] = {0};
    for (int i = 0; i < index; i++) {
        picks[i] = move->picks[i];
        if (picks[i] && !is_sound(game, rule->parameters.items[i].type, picks[i])) {
            return 0;
        }
    }
    candidate_list list = {.capacity = capacity};
    list.items = candidates;
    reading before = reading_begin(game);
    scope in = moves_scope(game, picks);
    if (each->needed && !evaluate(each->needed, &in)) {
        add_candidate(&list, 0);
    } else if (each->candidates) {
        faro_value found = pick_candidates(each, &in);
        for (int i = 0; i < list_count(found); i++) {
            add_candidate(&list, list_items(game, found)[i]);
        }
    } else if (rule->parameters.items[index].type.base == FARO_TYPE_NUMBER) {
        list.count = FARO_ANY_NUMBER;
    } else {
        list_free_arguments(game, rule->parameters.items[index].type, &list);
    }
    reading_end(game, before);
    return list.count;
}

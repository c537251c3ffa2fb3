/* Reading a move from its text, and saying why a text is no move. move_text.c writes them. */
#include <stdio.h>
#include <string.h>

#include "base/spelling.h"
#include "core/catalog.h"
#include "core/choice.h"
#include "core/fault.h"
#include "core/moves.h"
#include "core/scenes.h"
#include "core/undo.h"
#include "faro/tr.h"

/* "name", "name#serial", "#serial" or "name@ordinal". */
typedef struct token {
    const char *name;
    int64_t serial;
    int64_t ordinal;
} token;

typedef struct phrase {
    char text[FARO_MOVE_TEXT_SIZE];
    token tokens[1 + FARO_MAX_PICKS];
    int count;
} phrase;

static int64_t cut_number(char *word, char mark) {
    char *found = strrchr(word, mark);
    faro_number number = 0;
    if (!found || !faro_number_parse(found + 1, strlen(found + 1), &number) || number < FARO_ONE) {
        return 0;
    }
    *found = '\0';
    return number / FARO_ONE;
}

static faro_status split(faro_game *game, const char *text, phrase *words) {
    static const char SPACE[] = " \t\r\n";
    size_t length = strlen(text);
    if (length >= sizeof words->text) {
        return refuse(game, TR_NOOP("A move is at most %d characters long."),
                      FARO_MOVE_TEXT_SIZE - 1);
    }
    memcpy(words->text, text, length + 1);
    for (char *next = words->text; *(next += strspn(next, SPACE));) {
        if (words->count == COUNT_OF(words->tokens)) {
            return refuse(game, TR_NOOP("The move has too many picks."));
        }
        bool quoted = *next == '"';
        char *word = next + quoted;
        next = word + strcspn(word, quoted ? "\"" : SPACE);
        if (*next) {
            *next++ = '\0';
        }
        token *added = &words->tokens[words->count++];
        added->name = word;
        added->serial = quoted ? 0 : cut_number(word, '#');
        added->ordinal = quoted ? 0 : cut_number(word, '@');
    }
    return FARO_OK;
}

static bool names(const token *word, const entry *named) {
    return !strcmp(word->name, named->name) || !strcmp(word->name, named->full_name);
}

/* An entity that is a part of another, such as "well.rim.dive", also answers to "dive". */
static bool names_entity(const token *word, const entry *named) {
    const char *last_dot = strrchr(named->name, '.');
    return names(word, named) || (last_dot && !strcmp(word->name, last_dot + 1));
}

static const entry *entry_of(const faro_game *game, faro_type type, faro_value value) {
    if (type == FARO_TYPE_ENTITY) {
        return &entity_definition(game, entity_at(game, value))->entry;
    }
    return type == FARO_TYPE_DEFINITION || type == FARO_TYPE_WORD
               ? entry_or_blank(game->content, type == FARO_TYPE_WORD ? FARO_WORD : FARO_DEFINITION,
                                value)
               : NULL;
}

static bool stands_for(const faro_game *game, const token *word, faro_type type, faro_value value) {
    const entry *named = entry_of(game, type, value);
    if (type == FARO_TYPE_ENTITY && word->serial) {
        return faro_entity_serial(value) == word->serial &&
               (!*word->name || names_entity(word, named));
    }
    if (type == FARO_TYPE_ENTITY) {
        return names_entity(word, named);
    }
    faro_number number = 0;
    if (type == FARO_TYPE_NUMBER) {
        return faro_number_parse(word->name, strlen(word->name), &number) && number == value;
    }
    char text[FARO_MOVE_TEXT_SIZE / 2];
    return named ? names(word, named)
                 : !strcmp(word->name, faro_value_format(game, type, value, text, sizeof text));
}

/* One pick to be read: the values that it could be, and what they have to meet. */
typedef struct offer {
    const char *noun;
    faro_type type;
    const faro_value *items;
    int count;
    const pick *rule;
    scope *in;
    int index;
} offer;

static bool is_acceptable(const offer *among, faro_value value) {
    if (!among->rule) {
        return true;
    }
    among->in->locals[among->index] = value;
    return !first_unmet(among->rule->requirements, among->rule->requirement_count, among->in);
}

static void list_candidates(const faro_game *game, const offer *among, char *text, size_t size) {
    (void)snprintf(text, size, "%s", among->count ? "" : "none");
    size_t used = 0;
    for (int i = 0; i < among->count; i++) {
        (void)snprintf(text + used, size - used, "%s", i ? ", " : "");
        used += strlen(text + used);
        used +=
            strlen(faro_value_format(game, among->type, among->items[i], text + used, size - used));
    }
}

static faro_status refuse_listing(faro_game *game, const offer *among, const token *word) {
    char text[ERROR_SIZE / 2];
    list_candidates(game, among, text, sizeof text);
    const char *noun = among->noun;
    if (!among->count) {
        return refuse(game, TR_NOOP("There is no %s to choose."), noun);
    }
    if (!word) {
        return strcmp(spelling_article(noun), "an")
                   ? refuse(game, TR_NOOP("The move needs a %s; the candidates are %s."), noun,
                            text)
                   : refuse(game, TR_NOOP("The move needs an %s; the candidates are %s."), noun,
                            text);
    }
    if (word->serial && !faro_game_find_serial(game, (uint32_t)word->serial)) {
        return refuse(game, TR_NOOP("The %s %s#%lld is gone; the candidates are %s."), noun,
                      word->name, (long long)word->serial, text);
    }
    faro_text room;
    const char *reason =
        among->rule ? moves_word_reason(&among->rule->reason, among->in, &room) : NULL;
    return refuse(game, TR_NOOP("%s%s\"%s\" is no %s here; the candidates are %s."),
                  reason ? reason : "", reason ? " " : "", word->name, noun, text);
}

/* A name means the first such candidate that is legal, or else the first, for the reason why. */
static faro_status read_candidate(faro_game *game, const offer *among, const token *word,
                                  faro_value *value) {
    int named = 0;
    int acceptable = 0;
    for (int i = 0; i < among->count; i++) {
        faro_value each = among->items[i];
        if (word && !stands_for(game, word, among->type, each)) {
            continue;
        }
        if (word && word->ordinal && ++named != word->ordinal) {
            continue;
        }
        bool good = is_acceptable(among, each);
        if (!acceptable && (good || !*value)) {
            *value = each;
        }
        acceptable += good;
        named += word && !word->ordinal;
    }
    bool found = word ? named && named >= word->ordinal : acceptable == 1;
    return found ? FARO_OK : refuse_listing(game, among, word);
}

static faro_status read_definition(faro_game *game, kind_set kinds, const char *name,
                                   faro_value *value) {
    faro_id only = 0;
    for (faro_id id = 1; id < MAX_KINDS; id++) {
        only = kinds == kind_bit(id) ? id : only;
    }
    *value = faro_find_definition(game->content, only, name);
    for (faro_id id = 1; id < MAX_KINDS && !*value; id++) {
        *value = kinds & kind_bit(id) ? faro_find_definition(game->content, id, name) : 0;
    }
    if (!*value) {
        (void)faro_explain_missing(game->content, FARO_DEFINITION, only, name, game->error,
                                   sizeof game->error);
    }
    return *value ? FARO_OK : FARO_REFUSED;
}

/* The oldest entity of these kinds that the word stands for and that is newer than `after`. */
static faro_entity next_named(const faro_game *game, kind_set kinds, const token *word,
                              faro_entity after) {
    faro_entity oldest = 0;
    for (uint16_t index = 1; index < game->state.entity_top; index++) {
        const entity *each = &game->entities[index];
        if (entity_exists(each) && kinds & kind_bit(each->kind) && each->handle > after &&
            (!oldest || each->handle < oldest) &&
            stands_for(game, word, FARO_TYPE_ENTITY, each->handle)) {
            oldest = each->handle;
        }
    }
    return oldest;
}

/* A command has no candidates, so names and ordinals go by age. */
static faro_entity read_entity(const faro_game *game, kind_set kinds, const token *word) {
    if (!word->serial && !strcmp(word->name, "player")) {
        return player_of_seat(game, game->state.mover)->handle;
    }
    faro_entity found = next_named(game, kinds, word, 0);
    for (int64_t i = 1; found && i < word->ordinal; i++) {
        found = next_named(game, kinds, word, found);
    }
    return found;
}

static faro_status read_name(faro_game *game, faro_category category, const char *name,
                             faro_value *value) {
    faro_id id = faro_find(game->content, category, name);
    *value = category == FARO_ZONE ? faro_zone_of(game, id, game->state.mover) : id;
    if (!id) {
        (void)faro_explain_missing(game->content, category, 0, name, game->error,
                                   sizeof game->error);
    }
    return id ? FARO_OK : FARO_REFUSED;
}

const char *moves_pick_noun(const faro_content *content, const parameter *picked) {
    return picked->info.title ? picked->info.title : translate_name(content, picked->info.name);
}

faro_status moves_refuse_lacking(faro_game *game, const parameter *picked) {
    const char *noun = moves_pick_noun(game->content, picked);
    return strcmp(spelling_article(noun), "an")
               ? refuse(game, TR_NOOP("The move needs a %s."), noun)
               : refuse(game, TR_NOOP("The move needs an %s."), noun);
}

static faro_status read_argument(faro_game *game, const parameter *wanted, const token *word,
                                 faro_value *value) {
    bool known = false;
    if (!word) {
        return moves_refuse_lacking(game, wanted);
    }
    switch (wanted->type.base) {
    case FARO_TYPE_DEFINITION:
        return read_definition(game, wanted->type.kinds, word->name, value);
    case FARO_TYPE_ZONE:
        return read_name(game, FARO_ZONE, word->name, value);
    case FARO_TYPE_STAT:
        return read_name(game, FARO_STAT, word->name, value);
    case FARO_TYPE_NUMBER:
        known = faro_number_parse(word->name, strlen(word->name), value);
        break;
    case FARO_TYPE_BOOLEAN:
        *value = !strcmp(word->name, "true");
        known = *value || !strcmp(word->name, "false");
        break;
    case FARO_TYPE_ENTITY:
        *value = read_entity(game, wanted->type.kinds, word);
        known = *value != 0;
        break;
    default:
        *value = faro_find(game->content, FARO_WORD, word->name);
        known = *value != 0;
    }
    return known ? FARO_OK
                 : refuse(game, TR_NOOP("\"%s\" cannot be the %s."), word->name,
                          moves_pick_noun(game->content, wanted));
}

static faro_status read_picks(faro_game *game, const move_rule *rule, const phrase *words,
                              faro_move *move) {
    faro_value picks[FARO_MAX_PICKS] = {0};
    scope in = moves_scope(game, picks);
    const requirement *unmet = first_unmet(rule->requirements, rule->early_count, &in);
    if (unmet || words->count > 1 + rule->parameters.count) {
        return unmet ? moves_refuse_unmet(unmet, &in)
                     : refuse(game, TR_NOOP("The move has too many picks."));
    }
    for (int i = 0; i < rule->parameters.count; i++) {
        const pick *each = &rule->picks[i];
        const parameter *wanted = &rule->parameters.items[i];
        const token *word = i + 1 < words->count ? &words->tokens[i + 1] : NULL;
        if (each->needed && !evaluate(each->needed, &in)) {
            if (word && !stands_for(game, word, wanted->type.base, 0) &&
                strcmp(word->name, "none") != 0) {
                return refuse(game, TR_NOOP("The move takes no %s here."),
                              moves_pick_noun(game->content, wanted));
            }
            continue;
        }
        faro_value list = each->candidates ? evaluate(each->candidates, &in) : 0;
        offer among = {moves_pick_noun(game->content, wanted),
                       wanted->type.base,
                       list_items(game, list),
                       list_count(list),
                       each,
                       &in,
                       i};
        faro_status status = each->candidates ? read_candidate(game, &among, word, &move->picks[i])
                                              : read_argument(game, wanted, word, &move->picks[i]);
        if (status != FARO_OK) {
            return status;
        }
        picks[i] = move->picks[i];
        unmet = first_unmet(each->requirements, each->requirement_count, &in);
        if (unmet) {
            return moves_refuse_unmet(unmet, &in);
        }
    }
    return FARO_OK;
}

static faro_status read_answer(faro_game *game, const phrase *words, faro_move *move) {
    choice open = choice_get(game);
    offer among = {.noun = translate_name(game->content, "pick"),
                   .type = open.type,
                   .items = open.candidates + open.picked,
                   .count = open.count - open.picked};
    if (words->count > 2) {
        return refuse(game, TR_NOOP("Pick one at a time."));
    }
    return read_candidate(game, &among, words->count > 1 ? &words->tokens[1] : NULL, move->picks);
}

static const move_rule *find_verb(const faro_content *content, const scene *of, const token *verb,
                                  spelling *search) {
    for (int i = 0; i < of->move_count; i++) {
        const entry *offered = entry_at(content, FARO_MOVE, of->moves[i].id);
        if (names(verb, offered)) {
            return &of->moves[i];
        }
        spelling_consider(search, offered->name);
    }
    return NULL;
}

/* A number that cannot be read is left at 0, which the move's own check refuses. */
static faro_status read_travel(faro_game *game, const phrase *words, faro_move *move) {
    const char *count = words->count > 1 ? words->tokens[1].name : "1";
    (void)faro_number_parse(count, strlen(count), move->picks);
    return words->count <= 2 ? FARO_OK : refuse(game, TR_NOOP("The move has too many picks."));
}

static faro_status read_move(faro_game *game, const phrase *words, faro_move *move) {
    const core_names *core = &game->content->core;
    const token *verb = &words->tokens[0];
    if (names(verb, &core->undo->entry) || names(verb, &core->redo->entry)) {
        move->id = (names(verb, &core->undo->entry) ? core->undo : core->redo)->entry.id;
        return read_travel(game, words, move);
    }
    if (game->state.choice && names(verb, &core->pick->entry)) {
        move->id = core->pick->entry.id;
        return read_answer(game, words, move);
    }
    const move_name *plain = names(verb, &core->recover->entry) ? core->recover : core->confirm;
    if ((game->state.choice || plain == core->recover) && names(verb, &plain->entry)) {
        move->id = plain->entry.id;
        return words->count == 1 ? FARO_OK : refuse(game, TR_NOOP("The move has too many picks."));
    }
    if (game->state.choice) {
        choice open = choice_get(game);
        if (open.picked >= open.minimum && open.picked < open.maximum) {
            return refuse(
                game, TR_NOOP("A choice has to be answered first, with \"pick\" or \"confirm\"."));
        }
        return refuse(game, open.picked < open.minimum
                                ? TR_NOOP("A choice has to be answered first, with \"pick\".")
                                : TR_NOOP("A choice has to be ended first, with \"confirm\"."));
    }
    const scene *current = current_scene(game);
    spelling search = spelling_begin(verb->name);
    const move_rule *rule = find_verb(game->content, current, verb, &search);
    for (const scene *each = NULL;
         !rule && strchr(verb->name, '/') && (each = moves_next_console(game->content, each));) {
        rule = find_verb(game->content, each, verb, &search);
    }
    if (rule) {
        move->id = rule->id;
        return read_picks(game, rule, words, move);
    }
    if (search.nearest) {
        return refuse(game, TR_NOOP("There is no move \"%s\"; did you mean \"%s\"?"), verb->name,
                      search.nearest);
    }
    return refuse(game, TR_NOOP("The scene \"%s\" has no move \"%s\"."), current->entry.name,
                  verb->name);
}

faro_status faro_move_parse(faro_game *game, const char *text, faro_move *move) {
    phrase words = {.count = 0};
    *move = (faro_move){0};
    if (game->state.over) {
        return refuse(game, TR_NOOP("The game is over."));
    }
    if (split(game, text, &words) != FARO_OK) {
        return FARO_REFUSED;
    }
    if (!words.count) {
        return refuse(game, TR_NOOP("No move was given."));
    }
    reading before = reading_begin(game);
    faro_status status = read_move(game, &words, move);
    reading_end(game, before);
    return status == FARO_OK && faro_game_is_legal(game, move) ? FARO_OK : FARO_REFUSED;
}

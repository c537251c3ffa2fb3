/* Descriptions, with their numbers filled in. */
#include "core/describe.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "core/catalog.h"
#include "core/game_host.h"
#include "core/shared_numbers.h"
#include "core/text_page.h"
#include "core/visibility.h"
#include "faro/tr.h"
#include "loops/for_each.h"

enum { MAX_QUOTES = 8 };

static const char *stand_in_for(const plain_value *value) {
    return value->is_open ? "X" : "?";
}

/* ---- Numbers ---- */

/* As previewed, or else plain. `stand_in` gets what is shown if the number is unknown. */
static faro_span number_of(const page *sheet, const text_piece *piece, const char **stand_in) {
    *stand_in = "?";
    for (int i = 0; i < sheet->number_count; i++) {
        const text_number *each = &sheet->numbers[i];
        if (each->piece == piece && each->speaker == sheet->source.self->handle && each->found) {
            return (faro_span){.number = each->preview};
        }
    }
    plain_value value;
    plain_value_read(&sheet->source, piece, &value);
    *stand_in = stand_in_for(&value);
    faro_preview number = {
        .base = value.low, .low = value.low, .high = value.high, .certainty = value.certainty};
    return (faro_span){.number = number};
}

static faro_span_type compare_with_usual(const page *sheet, const text_piece *piece,
                                         const faro_preview *number) {
    faro_number usual = number->base;
    if (piece->value && sheet->source.game) {
        find_usual_value(&sheet->source, piece->value, &usual);
    }
    if (number->low < usual) {
        return FARO_SPAN_LOWERED;
    }
    return number->low > usual ? FARO_SPAN_RAISED : FARO_SPAN_NUMBER;
}

static void append_number(page *sheet, const text_piece *piece) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    const char *stand_in = NULL;
    faro_span span = number_of(sheet, piece, &stand_in);
    size_t start = sheet->length;
    if (span.number.certainty == FARO_UNKNOWN) {
        page_add(sheet, stand_in);
    } else {
        page_add(sheet, faro_number_format(span.number.low, digits));
        if (span.number.high != span.number.low) {
            page_add(sheet, span.number.low < 0
                                ? faro_translate(sheet->source.content, NULL,
                                                 /* Translators: as in "-3 to 2" */ TR_NOOP(" to "))
                                : "-");
            page_add(sheet, faro_number_format(span.number.high, digits));
        }
        span.type = compare_with_usual(sheet, piece, &span.number);
    }
    page_close_span(sheet, start, span);
}

/* ---- Titles ---- */

static bool is_certain(const plain_value *value) {
    return value->certainty != FARO_UNKNOWN && value->low == value->high;
}

static void append_titles(page *sheet, const text_piece *piece) {
    plain_value value;
    plain_value_read(&sheet->source, piece, &value);
    if (!is_certain(&value)) {
        page_add(sheet, stand_in_for(&value));
        return;
    }
    for (int i = 0; i < value.count && i < MAX_TITLES; i++) {
        page_add(sheet, i ? ", " : "");
        page_add_item(sheet, piece->value->type.base, value.items[i]);
    }
    page_add(sheet, value.count > MAX_TITLES ? ", ..." : "");
}

/* ---- Descriptions ---- */

/* A range goes by its upper end, and a fraction takes the last form. */
static int plural_wording(const plural_rule *rule, faro_preview number) {
    if (!rule) {
        return number.certainty == FARO_UNKNOWN || number.low != FARO_ONE ||
               number.high != FARO_ONE;
    }
    bool is_whole = number.certainty != FARO_UNKNOWN && number.high % FARO_ONE == 0;
    return is_whole ? plural_form(rule, number.high / FARO_ONE) : rule->form_count - 1;
}

/* From 0. What is uncertain takes the last. */
static int choose_wording(const page *sheet, const text_piece *piece) {
    if (piece->type == PIECE_PLURAL) {
        const char *stand_in = NULL;
        return plural_wording(piece->plural, number_of(sheet, piece, &stand_in).number);
    }
    plain_value value;
    plain_value_read(&sheet->source, piece, &value);
    return value.certainty == FARO_UNKNOWN || !value.low;
}

static void append_pieces(page *sheet, int next, int end);
static void append_quotes(page *sheet, const text_piece *piece);

/* Returns the piece after all the wordings. */
static int append_wording(page *sheet, int index) {
    const text_piece *pieces = sheet->source.of->text;
    int first = index + 1;
    int stop = pieces[index].jump - 1;
    int end = pieces[stop].jump;
    for (int skipped = choose_wording(sheet, &pieces[index]); skipped && stop < end; skipped--) {
        first = stop + 1;
        stop = pieces[stop].next;
    }
    size_t start = sheet->length;
    append_pieces(sheet, first, stop);
    const char *after = end < sheet->source.of->text_count ? pieces[end].text : ".";
    if (sheet->length == start && after && strchr(" \n.,;:!?)", *after)) {
        page_close_gap(sheet);
    }
    return end;
}

static void append_pieces(page *sheet, int next, int end) {
    while (next < end) {
        const text_piece *piece = &sheet->source.of->text[next++];
        if (piece->type == PIECE_TEXT) {
            page_add(sheet, piece->text);
        } else if (piece->type == PIECE_KEYWORD) {
            page_add_keyword(sheet, piece->keyword, piece->text);
        } else if (piece->type == PIECE_NUMBER) {
            append_number(sheet, piece);
        } else if (piece->type == PIECE_TITLES) {
            append_titles(sheet, piece);
        } else if (piece->type == PIECE_QUOTES) {
            append_quotes(sheet, piece);
        } else {
            next = append_wording(sheet, next - 1);
        }
    }
}

/* It starts a new line, if there is anything both in it and between `sheet->start` and it. */
static void append_description(page *sheet) {
    size_t start = sheet->length;
    sheet->skips_space = false;
    page_add(sheet, start > sheet->start ? "\n" : "");
    append_pieces(sheet, 0, sheet->source.of->text_count);
    while (sheet->length > start && strchr(" \n", sheet->out->text[sheet->length - 1])) {
        page_cut_to(sheet, sheet->length - 1);
    }
}

static bool is_hosted(const faro_game *game, const entity *of) {
    return entity_is_attached(of) && entity_definition(game, of)->hosts;
}

/* The one after `last` among an entity and its attachments that have a "host"; NULL at the end. */
static entity *next_speaker(const faro_game *game, const entity *self, const entity *last) {
    entity *each = entity_by_index(game, last == self ? self->attachments.first : last->next);
    while (each->handle && !is_hosted(game, each)) {
        each = entity_by_index(game, each->next);
    }
    return each->handle ? each : NULL;
}

static void gather_numbers(page *sheet, const entity *speaker, const definition *of) {
    for (int i = 0; i < of->text_count && sheet->number_count < MAX_TEXT_NUMBERS; i++) {
        if (of->text[i].site_count) {
            sheet->numbers[sheet->number_count++] =
                (text_number){.piece = &of->text[i], .speaker = speaker->handle};
        }
    }
}

static number_request numbers_of(page *sheet, const entity *self, const definition *of) {
    return (number_request){self, of, sheet->source.target, sheet->numbers, sheet->number_count};
}

static text_source source_in(const faro_game *game, faro_entity target) {
    return (text_source){.content = game->content,
                         .game = state_borrow(game),
                         .target = entity_at(game, target)->handle};
}

static void append_spoken(page *sheet, entity *speaker, const definition *of) {
    sheet->source.self = speaker;
    sheet->source.of = of;
    sheet->source.level = speaker->level;
    append_description(sheet);
}

static void append_entity(page *sheet, entity *self) {
    const faro_game *game = sheet->source.game;
    sheet->number_count = 0;
    for (const entity *each = self; each; each = next_speaker(game, self, each)) {
        gather_numbers(sheet, each, entity_definition(game, each));
    }
    const entity *played = is_hosted(game, self) ? entity_by_index(game, self->owner) : self;
    number_request request = numbers_of(sheet, played, entity_definition(game, played));
    preview_numbers(game, &request);
    for (entity *each = self; each; each = next_speaker(game, self, each)) {
        append_spoken(sheet, each, entity_definition(game, each));
    }
}

/* ---- Quotes ---- */

/* Whether everyone who reads the text sees the entity. */
static bool is_open_to_readers(const text_source *source, const entity *quoted) {
    faro_game *game = source->game;
    unsigned seats = (1U << game->state.seat_count) - 1;
    unsigned readers = source->audience ? *source->audience : entity_seen_by(game, source->self);
    unsigned viewers = entity_seen_by(game, quoted) & seats;
    return entity_exists(quoted) && viewers && !(readers & seats & ~viewers);
}

/* With no entity, it is the text that the definition has in a codex. */
static void append_quote(page *sheet, size_t start, faro_id named, entity *quoted) {
    const faro_content *content = sheet->source.content;
    if (sheet->quote_count == MAX_QUOTES) {
        page_add(sheet, sheet->length > start ? ", " : "");
        page_add_keyword(sheet, named, NULL);
        return;
    }
    sheet->quote_count++;
    page inner = *sheet;
    inner.start = start;
    if (quoted) {
        int first = sheet->out->span_count;
        append_entity(&inner, quoted);
        /* It is previewed by itself, which promises nothing of what quotes it. */
        for (int i = first; i < sheet->out->span_count; i++) {
            sheet->out->spans[i].number.times = 0;
            sheet->out->spans[i].number.least_times = 0;
        }
    } else {
        inner.source =
            (text_source){.content = content, .of = definition_at(content, named), .level = 1};
        inner.number_count = 0;
        append_description(&inner);
    }
    sheet->length = inner.length;
    sheet->is_full = inner.is_full;
    sheet->skips_space = false;
    sheet->quote_count = inner.quote_count;
}

static void append_quotes(page *sheet, const text_piece *piece) {
    const text_source *source = &sheet->source;
    text_piece titles = *piece;
    titles.type = PIECE_TITLES;
    plain_value names;
    plain_value_read(source, &titles, &names);
    if (!is_certain(&names)) {
        page_add(sheet, stand_in_for(&names));
        return;
    }
    plain_value entities = {.certainty = FARO_UNKNOWN};
    /* No preview can be made in the middle of a move. */
    if (source->game && !source->live && piece->value->type.base == FARO_TYPE_ENTITY) {
        plain_value_read(source, piece, &entities);
    }
    size_t start = sheet->length;
    for (int i = 0; i < names.count && i < MAX_TITLES; i++) {
        entity *quoted = is_certain(&entities) ? entity_at(source->game, entities.items[i]) : NULL;
        faro_value name = names.items[i];
        name = name < 0 ? player_of_seat(source->game, (int)(-1 - name))->definition : name;
        append_quote(sheet, start, (faro_id)name,
                     quoted && is_open_to_readers(source, quoted) ? quoted : NULL);
    }
}

/* ---- Whole texts ---- */

void faro_game_describe(const faro_game *game, faro_entity entity_handle, faro_entity target,
                        faro_text *text) {
    page sheet;
    page_begin(&sheet, text, source_in(game, target));
    append_entity(&sheet, entity_for_host(game, entity_handle));
}

/* Returns the numbers that have to be previewed before it is finished. */
static number_request begin_part(page *sheet, const faro_game *game, const part_request *part) {
    const entity *self = entity_at(game, part->self);
    const definition *of = definition_at(game->content, self->handle ? part->definition : 0);
    page_begin(sheet, part->text, source_in(game, part->target));
    gather_numbers(sheet, self, of);
    return numbers_of(sheet, self, of);
}

static void finish_part(page *sheet, const number_request *previewed) {
    append_spoken(sheet, entity_at(sheet->source.game, previewed->self->handle), previewed->of);
}

void faro_game_describe_part(const faro_game *game, faro_entity self_handle, faro_id definition_id,
                             faro_entity target, faro_text *text) {
    page sheet;
    number_request request =
        begin_part(&sheet, game, &(part_request){self_handle, definition_id, target, text});
    preview_numbers(game, &request);
    finish_part(&sheet, &request);
}

void describe_together(const faro_game *game, faro_id field_id, const part_request *parts,
                       int count) {
    page *sheets = memory_allocate(host_of_game(game), (size_t)count, sizeof *sheets);
    number_request *requests = memory_allocate(host_of_game(game), (size_t)count, sizeof *requests);
    if (sheets && requests) {
        for (int i = 0; i < count; i++) {
            requests[i] = begin_part(&sheets[i], game, &parts[i]);
        }
        preview_numbers_together(game, field_at(game->content, field_id), requests, count);
        for (int i = 0; i < count; i++) {
            finish_part(&sheets[i], &requests[i]);
        }
    } else {
        FOR_EACH (const part_request, each, parts, count) {
            faro_game_describe_part(game, each->self, each->definition, each->target, each->text);
        }
    }
    faro_free(requests);
    faro_free(sheets);
}

static void describe_source(const text_source *source, faro_text *text) {
    page sheet;
    page_begin(&sheet, text, *source);
    append_description(&sheet);
}

void describe_worded(text_source source, const worded_text *words, faro_text *text) {
    definition speaker = *definition_at(source.content, 0);
    speaker.text = words->pieces;
    speaker.text_count = words->count;
    source.of = &speaker;
    source.level = 1;
    describe_source(&source, text);
}

void faro_game_describe_scene(const faro_game *game, faro_id scene_id, int viewer,
                              faro_text *text) {
    uint8_t seats = (uint8_t)(1U << (unsigned)viewer % FARO_MAX_SEATS);
    text_source source = source_in(game, 0);
    source.self = entity_at(game, faro_game_player(game, viewer));
    source.audience = &seats;
    describe_worded(
        source, &scene_at(game->content, source.self->handle ? scene_id : 0)->description, text);
}

void faro_definition_describe_level(const faro_content *content, faro_id definition_id, int level,
                                    faro_text *text) {
    const definition *of = definition_at(content, definition_id);
    level = (int)number_max(1, number_min(level, of->max_level));
    describe_source(&(text_source){.content = content, .of = of, .level = level}, text);
}

void faro_definition_describe(const faro_content *content, faro_id definition_id, faro_text *text) {
    faro_definition_describe_level(content, definition_id, 1, text);
}

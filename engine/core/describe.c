/* Descriptions, with their numbers filled in. */
#include <string.h>

#include "core/expression.h"
#include "core/number.h"
#include "core/preview.h"

/* Text that does not fit is cut between characters. */
static void append(faro_text *out, const char *text) {
    size_t used = strlen(out->text);
    size_t room = sizeof out->text - used - 1;
    size_t length = strlen(text);
    if (length > room) {
        length = room;
        while (length && ((unsigned char)text[length] & 0xC0) == 0x80) {
            length--;
        }
    }
    memcpy(out->text + used, text, length);
    out->text[used + length] = '\0';
}

static void close_span(faro_text *out, size_t start, faro_span_type type, faro_id keyword) {
    if (out->span_count < COUNT_OF(out->spans)) {
        out->spans[out->span_count++] =
            (faro_span){type, (int)start, (int)(strlen(out->text) - start), keyword};
    }
}

static void append_range(faro_text *out, faro_number low, faro_number high, faro_number usual) {
    char number[FARO_NUMBER_TEXT_SIZE];
    size_t start = strlen(out->text);
    append(out, faro_number_format(low, number));
    if (high != low) {
        append(out, "-");
        append(out, faro_number_format(high, number));
    }
    faro_span_type type = low > usual ? FARO_SPAN_RAISED : FARO_SPAN_NUMBER;
    close_span(out, start, high < usual ? FARO_SPAN_LOWERED : type, 0);
}

static bool is_own_stat(const expression *value) {
    return value && value->op == OP_STAT && value->operands[0]->op == OP_ORIGIN;
}

static faro_value stat_as_defined(const faro_content *content, const definition *of, int level,
                                  const stat_rule *stat) {
    return content->cells[definition_row(of, level) + (uint32_t)definition_slot(of, stat)];
}

static bool has_line(const previews *found, const statement *line) {
    for (int i = 0; i < found->count; i++) {
        if (found->lines[i] == line) {
            return true;
        }
    }
    return false;
}

/* An action that would be skipped just now is still shown as it would land. */
static void preview_piece(faro_game *game, const text_piece *piece, entity *self,
                          faro_entity target, previews *found) {
    const script *code = definition_field(entity_definition(game, self), piece->field)->script;
    preview_script(game, piece->field, code, self, target, NULL, found);
    if (!has_line(found, piece->previewed)) {
        preview_script(game, piece->field, code, self, target, piece->previewed, found);
    }
}

/* Over all the entities that it lands on, unless `target` is one of them. */
static bool append_previewed(faro_game *game, const text_piece *piece, entity *self,
                             faro_entity target, faro_text *out) {
    const definition *of = entity_definition(game, self);
    previews found;
    preview_piece(game, piece, self, target, &found);
    faro_preview range = {.low = FARO_NUMBER_MAX, .high = NUMBER_MIN};
    for (int i = 0; i < found.count; i++) {
        const faro_preview *seen = &found.items[i];
        if (found.lines[i] == piece->previewed && target && seen->target == target) {
            range = *seen;
            break;
        }
        if (found.lines[i] == piece->previewed) {
            range = (faro_preview){.base = seen->base,
                                   .low = number_min(range.low, seen->low),
                                   .high = number_max(range.high, seen->high)};
        }
    }
    if (range.low > range.high) {
        return false;
    }
    append_range(out, range.low, range.high,
                 is_own_stat(piece->value)
                     ? stat_as_defined(game->content, of, self->level, piece->value->stat)
                     : range.base);
    return true;
}

static void append_value(faro_game *game, const expression *value, entity *self, faro_text *out) {
    scope in = scope_of(game, self);
    reading before = reading_begin(game);
    faro_value low = evaluate(value, &in);
    game->dice = DICE_HIGH;
    faro_value high = evaluate(value, &in);
    reading_end(game, before);
    if (value->type.base == FARO_TYPE_NUMBER) {
        const definition *of = entity_definition(game, self);
        append_range(out, number_min(low, high), number_max(low, high),
                     is_own_stat(value)
                         ? stat_as_defined(game->content, of, self->level, value->stat)
                         : low);
        return;
    }
    faro_category category = value->type.base == FARO_TYPE_WORD ? FARO_WORD : FARO_DEFINITION;
    append(out, entry_or_blank(game->content, category, low)->title);
}

/* With no instance, only a constant or a stat that the definition gives is known. */
static void append_defined(const faro_content *content, const definition *of,
                           const expression *value, faro_text *out) {
    if (!value || value->type.base != FARO_TYPE_NUMBER ||
        (value->op != OP_CONSTANT && !is_own_stat(value))) {
        append(out, "X");
        return;
    }
    faro_number number =
        value->op == OP_CONSTANT ? value->constant : stat_as_defined(content, of, 1, value->stat);
    append_range(out, number, number, number);
}

static void describe(const faro_content *content, faro_game *game, const definition *of,
                     entity *self, faro_entity target, faro_text *out) {
    out->text[0] = '\0';
    out->span_count = 0;
    for (const text_piece *piece = of->text; piece && piece < of->text + of->text_count; piece++) {
        size_t start = strlen(out->text);
        if (piece->text || piece->keyword) {
            append(out, piece->text ? piece->text
                                    : faro_title(content, FARO_DEFINITION, piece->keyword));
            if (piece->keyword) {
                close_span(out, start, FARO_SPAN_KEYWORD, piece->keyword);
            }
        } else if (game && piece->previewed && append_previewed(game, piece, self, target, out)) {
            continue;
        } else if (game && piece->value) {
            append_value(game, piece->value, self, out);
        } else {
            append_defined(content, of, piece->value, out);
        }
    }
}

void faro_game_describe(const faro_game *game, faro_entity entity_handle, faro_entity target,
                        faro_text *text) {
    entity *self = entity_for_host(game, entity_handle);
    describe(game->content, state_borrow(game), entity_definition(game, self), self, target, text);
}

void faro_definition_describe(const faro_content *content, faro_id definition_id, faro_text *text) {
    describe(content, NULL, definition_at(content, definition_id), NULL, 0, text);
}

#include "core/theme.h"

#include "core/state.h"

static const style *style_at(const faro_content *content, faro_category category, faro_id id) {
    return (const style *)entry_or_blank(content, category, id);
}

static const char *file_of(const style *of, unsigned take) {
    return of->file_count ? of->files[take % (unsigned)of->file_count] : "";
}

faro_colour faro_theme_colour(const faro_content *content, faro_id colour) {
    return style_at(content, FARO_COLOUR, colour)->colour;
}

const char *faro_theme_music(const faro_content *content, faro_id music) {
    return file_of(style_at(content, FARO_MUSIC, music), 0);
}

const char *faro_theme_icon(const faro_content *content, faro_id icon) {
    return file_of(style_at(content, FARO_ICON, icon), 0);
}

faro_sound faro_theme_sound(const faro_content *content, faro_id sound, unsigned take) {
    const style *of = style_at(content, FARO_SOUND, sound);
    return (faro_sound){file_of(of, take), of->volume};
}

faro_animation faro_theme_animation(const faro_content *content, faro_id animation) {
    const style *of = style_at(content, FARO_ANIMATION, animation);
    faro_animation whole = of->animation;
    whole.path = file_of(of, 0);
    return whole;
}

const char *faro_theme_font(const faro_content *content, faro_face face, int index) {
    if ((unsigned)face > FARO_FACE_TITLE || index < 0) {
        return NULL;
    }
    const font_list *own = &content->theme->fonts[face];
    const font_list *fallbacks = &content->theme->fonts[FACE_FALLBACK];
    if (index < own->count) {
        return own->names[index];
    }
    return index - own->count < fallbacks->count ? fallbacks->names[index - own->count] : NULL;
}

void frame_overlay(faro_frame *to, const faro_frame *over) {
    to->top = over->top ? over->top : to->top;
    to->bottom = over->bottom ? over->bottom : to->bottom;
    to->trim = over->trim ? over->trim : to->trim;
    to->band = over->band ? over->band : to->band;
    to->image = over->image ? over->image : to->image;
    to->bare |= over->bare;
}

typedef struct framed_card {
    const faro_content *content;
    const faro_game *game;
    faro_entity entity; /* 0 to read the definition */
    faro_id definition;
} framed_card;

static bool has_value(const framed_card *card, const stat_rule *rule, faro_value wanted) {
    faro_id stat = rule->entry.id;
    faro_value value = card->entity ? faro_entity_stat(card->game, card->entity, stat)
                                    : faro_definition_stat(card->content, card->definition, stat);
    if (!rule->type.list) {
        return value == wanted;
    }
    if (card->entity) {
        return list_has(card->game, value, wanted);
    }
    for (int i = 0; i < list_count(value); i++) {
        if (card->content->cells[list_offset(value) + (uint32_t)i] == wanted) {
            return true;
        }
    }
    return false;
}

static bool passes(const framed_card *card, const frame_test *test) {
    bool found = false;
    for (int i = 0; !found && i < test->count; i++) {
        found = has_value(card, test->stat, test->values[i]);
    }
    return found;
}

faro_frame faro_theme_frame(const faro_content *content, const faro_game *game, faro_entity card,
                            faro_id definition_id) {
    framed_card subject = {content, game, game && faro_entity_exists(game, card) ? card : 0,
                           definition_id};
    faro_frame made = {.image = ""};
    for (int i = 0; i < content->theme->frame_count; i++) {
        const frame_rule *rule = &content->theme->frames[i];
        bool matches = true;
        for (int j = 0; matches && j < rule->test_count; j++) {
            matches = passes(&subject, &rule->tests[j]);
        }
        if (matches) {
            frame_overlay(&made, &rule->parts);
        }
    }
    return made;
}

faro_frame faro_theme_card_back(const faro_content *content) {
    return content->theme->card_back;
}

/* Giving the content's plain texts their translations. Descriptions are in text_compiler.c. */
#include "content/translations.h"

#include <stdlib.h>
#include <string.h>

const char *context_of_entry(compiler *build, const entry *record) {
    return scratch_format(build, "%s %s",
                          record->kind ? faro_name(build->content, FARO_KIND, record->kind)
                                       : faro_category_name(record->category),
                          record->full_name);
}

const char *context_of_part(compiler *build, const char *noun, const char *label) {
    return scratch_format(build, "%s %s:%s", noun, build->packs.packs[build->pack].info.id, label);
}

static int compare_with_found(const void *key, const void *found) {
    return compare_message_keys(key, ((const found_translation *)found)->entry);
}

const found_translation *find_translation(compiler *build, listed_text text) {
    translator *work = build->translator;
    if (work->is_listing && *text.key.source) {
        *PUSH(build, &work->listed, listed_text) = text;
    }
    if (!work->found.count) {
        return NULL;
    }
    return bsearch(&text.key, work->found.items, (size_t)work->found.count,
                   sizeof(found_translation), compare_with_found);
}

void report_misfit(compiler *build, const po_entry *message, const char *problem) {
    report_warning(build->report, message->where_formed, "this translation is not used: %s",
                   problem);
}

/* Gives the source itself, not a copy, if it has no translation. */
static const char *translated(compiler *build, listed_text text) {
    const found_translation *found = find_translation(build, text);
    return found ? keep_text(build, found->entry->forms[0]) : text.key.source;
}

const char *translate_text(compiler *build, const char *noun, const char *label, const node *text) {
    if (!expect_type(build, text, NODE_STRING)) {
        return NULL;
    }
    const char *kept = keep_text(build, text->text);
    if (!build->translator) {
        return kept;
    }
    return translated(
        build,
        (listed_text){{context_of_part(build, noun, label), kept}, NULL, text->where, build->pack});
}

void list_name(compiler *build, const char *name, location where) {
    if (build->translator) {
        (void)find_translation(build, (listed_text){{"name", name},
                                                    "What a move picks, or a figure of a game",
                                                    where,
                                                    build->pack});
    }
}

void list_names(compiler *build, const node *object) {
    for (int i = 0; object && object->type == NODE_OBJECT && i < object->count; i++) {
        list_name(build, object->items[i].key, object->items[i].key_where);
    }
}

/* ---- The registry ---- */

/* What players are shown of a category. The rest of it is for authors. */
typedef enum shown { NOTHING, TITLE, TITLE_AND_DESCRIPTION } shown;

static shown shown_of(compiler *build, const entry *record) {
    switch (record->category) {
    case FARO_STAT:
        return ((const stat_rule *)record)->hidden ? TITLE : TITLE_AND_DESCRIPTION;
    case FARO_ZONE:
        return ((const zone *)record)->hidden ? TITLE : TITLE_AND_DESCRIPTION;
    case FARO_MOVE:
        return ((const move_name *)record)->info.console ? NOTHING : TITLE_AND_DESCRIPTION;
    case FARO_HINT:
        return TITLE_AND_DESCRIPTION;
    case FARO_SIGNAL:
        return build->packs.packs[record->pack].native ? NOTHING : TITLE;
    case FARO_DEFINITION: /* the descriptions of these two are translated as templates */
    case FARO_SCENE:
    case FARO_KIND:
    case FARO_SCENARIO:
    case FARO_BOT:
        return TITLE;
    default:
        return NOTHING;
    }
}

static const char *translate_part(compiler *build, const entry *record, const node *spec,
                                  const char *key, const char *source) {
    const node *written = node_get(spec, key);
    location declared = {record->file, record->line, record->column};
    return translated(build, (listed_text){{context_of_entry(build, record), source},
                                           key,
                                           written ? written->where : declared,
                                           record->pack});
}

static void translate_record(compiler *build, entry *record, const node *spec) {
    shown parts = shown_of(build, record);
    if (parts != NOTHING) {
        record->title = translate_part(build, record, spec, "title", record->title);
    }
    if (parts == TITLE_AND_DESCRIPTION) {
        record->description =
            translate_part(build, record, spec, "description", record->description);
    }
    if (record->category == FARO_KIND && ((kind *)record)->codex) {
        kind *listed = (kind *)record;
        listed->codex = translate_part(build, record, spec, "codex", listed->codex);
    }
}

/* Some records, such as the stats that definitions' "values" bring, have no spec. */
static void translate_category(compiler *build, faro_category category) {
    int count = faro_count(build->content, category);
    const node **specs = (const node **)scratch(build, (size_t)(count + 1) * sizeof(const node *));
    for (int i = 0; i < build->declarations[category].count; i++) {
        const declaration *each = &ITEMS(build->declarations[category], declaration)[i];
        specs[each->entry->id] = each->spec;
    }
    for (faro_id id = 1; id <= count; id++) {
        translate_record(build, build->content->names.entries[category][id], specs[id]);
    }
}

static void translate_pack_title(compiler *build) {
    pack *game = &build->packs.packs[build->packs.game];
    const node *written = node_get(game->manifest, "title");
    game->info.title = translated(
        build, (listed_text){{scratch_format(build, "game %s:", game->info.id), game->info.title},
                             "title",
                             written ? written->where : (location){0},
                             build->packs.game});
}

/* The mod list shows mods that are not loaded too, so it looks these up itself. */
static void list_mods(compiler *build) {
    static const char *const KEYS[] = {"title", "description"};
    for (int i = build->packs.game + 1; i < build->packs.count; i++) {
        for (int key = 0; key < COUNT_OF(KEYS); key++) {
            const node *text = node_get(build->packs.packs[i].manifest, KEYS[key]);
            if (text && text->type == NODE_STRING) {
                (void)find_translation(
                    build, (listed_text){{"mod", text->text}, KEYS[key], text->where, i});
            }
        }
    }
}

void translate_declarations(compiler *build) {
    if (!build->translator) {
        return;
    }
    translate_pack_title(build);
    list_mods(build);
    for (int category = 0; category < FARO_CATEGORY_COUNT; category++) {
        if (category != FARO_MOVE) {
            translate_category(build, (faro_category)category);
        }
    }
}

void translate_moves_and_words(compiler *build) {
    if (!build->translator) {
        return;
    }
    translate_category(build, FARO_MOVE);
    /* A template finds out for itself which words are shown, and where they are written. */
    for (faro_id id = 1;
         !build->translator->is_listing && id <= faro_count(build->content, FARO_WORD); id++) {
        entry *word = build->content->names.entries[FARO_WORD][id];
        word->title = translated(build, (listed_text){.key = {"word", word->name}});
    }
}

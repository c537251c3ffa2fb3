#include "content/theme_compiler.h"

#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"
#include "content/asset_list.h"
#include "content/cue_compiler.h"
#include "core/show.h"
#include "loops/for_each.h"

#define FRAME_KEYS "top bottom trim band image"

typedef struct written_theme {
    int pack;
    const node *spec;
} written_theme;

/* A part of the theme that holds names. */
typedef struct sort {
    const char *key; /* also the folder of the files that need not be named */
    faro_category category;
    asset_type files;     /* 0 if it has none */
    const char *main_key; /* what a bare value stands for */
    const char *keys;
    void (*compile)(compiler *build, style *of, const node *spec);
} sort;

/* ---- Values ---- */

faro_id use_style(compiler *build, faro_category category, const node *value) {
    style *named = resolve_node(build, category, ANY_KIND, value);
    if (!named) {
        return 0;
    }
    named->used = true;
    return named->entry.id;
}

static faro_colour read_hex_colour(compiler *build, const node *value) {
    size_t digits = *value->text == '#' ? strspn(value->text + 1, "0123456789abcdefABCDEF") : 0;
    bool is_short = digits == 3 || digits == 4;
    if ((!is_short && digits != 6 && digits != 8) || value->text[digits + 1]) {
        compile_error(
            build, value->where,
            "expected a colour as \"#rgb\", \"#rgba\", \"#rrggbb\" or \"#rrggbbaa\", not \"%s\"",
            value->text);
        return 0;
    }
    char full[] = "ffffffff";
    for (size_t i = 0; i < (is_short ? 2 * digits : digits); i++) {
        full[i] = value->text[1 + (is_short ? i / 2 : i)];
    }
    /* 0 stands for a colour that was not given. */
    faro_colour colour = (faro_colour)strtoul(full, NULL, 16);
    return colour != 0 ? colour : 0x00000100U;
}

faro_colour read_colour(compiler *build, const node *value) {
    if (!expect_type(build, value, NODE_STRING)) {
        return 0;
    }
    return *value->text == '#'
               ? read_hex_colour(build, value)
               : faro_theme_colour(build->content, use_style(build, FARO_COLOUR, value));
}

/* A number above 0. */
static faro_number read_measure(compiler *build, const node *spec, const char *key, int most,
                                faro_number fallback) {
    const node *value = node_get(spec, key);
    if (!expect_type(build, value, NODE_NUMBER)) {
        return fallback;
    }
    if (value->value <= 0 || value->value > most * FARO_ONE) {
        compile_error(build, value->where, "\"%s\" must be above 0 and at most %d, not %s", key,
                      most, value->text);
        return fallback;
    }
    return value->value;
}

/* ---- Names ---- */

static void compile_colour(compiler *build, style *of, const node *spec) {
    const node *value = require_key(build, spec, "colour", "a colour");
    if (expect_type(build, value, NODE_STRING)) {
        of->colour = read_hex_colour(build, value);
    }
}

static void compile_sound(compiler *build, style *of, const node *spec) {
    of->volume = read_measure(build, spec, "volume", 1, of->volume ? of->volume : FARO_ONE);
}

static void compile_sheet(compiler *build, faro_animation *made, const node *spec) {
    bool has_grid = node_get(spec, "columns") || node_get(spec, "rows");
    made->columns = (int)read_whole(build, spec, "columns", 1, 64, made->columns);
    made->rows = (int)read_whole(build, spec, "rows", 1, 64, made->rows);
    int cells = made->columns * made->rows;
    made->frames =
        (int)read_whole(build, spec, "frames", 1, cells, has_grid ? cells : made->frames);
    if (has_grid || node_get(spec, "fps")) {
        made->seconds = faro_number_divide(made->frames * FARO_ONE,
                                           read_measure(build, spec, "fps", 120, 20 * FARO_ONE));
    }
}

static void compile_animation(compiler *build, style *of, const node *spec) {
    static const char *const EFFECTS[] = {"none", "slash", "burst", "ring",
                                          "rise", "flash", "shake", NULL};
    faro_animation *made = &of->animation;
    if (!made->frames) {
        *made = (faro_animation){
            .columns = 1, .rows = 1, .frames = 1, .seconds = FARO_ONE / 2, .colour = 0xffffffff};
    }
    compile_sheet(build, made, spec);
    made->seconds = read_measure(build, spec, "seconds", 30, made->seconds);
    made->size = read_measure(build, spec, "size", 2000, made->size);
    if (node_get(spec, "effect")) {
        made->effect = (faro_effect)read_choice(build, spec, "effect", EFFECTS);
    }
    if (node_get(spec, "colour")) {
        made->colour = read_colour(build, node_get(spec, "colour"));
    }
    if (node_get(spec, "sound")) {
        made->sound = use_style(build, FARO_SOUND, node_get(spec, "sound"));
    }
    made->additive =
        node_get(spec, "additive") ? read_flag(build, spec, "additive") : made->additive;
    made->stands = node_get(spec, "stands") ? read_flag(build, spec, "stands") : made->stands;
}

/* Colours come first, since the rest can name them. */
static const sort SORTS[] = {
    {"colours", FARO_COLOUR, 0, "colour", "colour description", compile_colour},
    {"sounds", FARO_SOUND, ASSET_SOUND, "file", "file volume description", compile_sound},
    {"music", FARO_MUSIC, ASSET_SOUND, "file", "file description", NULL},
    {"icons", FARO_ICON, ASSET_IMAGE, "file", "file description", NULL},
    {"animations", FARO_ANIMATION, ASSET_IMAGE, "file",
     "file columns rows frames fps effect seconds size colour additive stands sound description",
     compile_animation},
};

static int member_count(const node *object) {
    return object && object->type == NODE_OBJECT ? object->count : 0;
}

/* The order of files means nothing, so within one pack nothing may be said twice. */
static void check_said_once(compiler *build, const char *part, const node *member) {
    for (int i = 0; i < build->themes.count; i++) {
        const written_theme *other = &ITEMS(build->themes, written_theme)[i];
        const node *same = node_get(part ? node_get(other->spec, part) : other->spec, member->key);
        if (same && other->pack == build->pack) {
            compile_error(build, member->key_where,
                          "this pack's theme gives \"%s\" twice; the other is at %s:%d:%d",
                          member->key, same->key_where.file, same->key_where.line,
                          same->key_where.column);
        }
    }
}

static void declare_style(compiler *build, const sort *of, const node *member) {
    check_said_once(build, of->key, member);
    bool is_closed = of->category == FARO_ICON && build->pack != CORE_PACK;
    if (is_closed || strchr(member->key, ':')) {
        (void)resolve(build, of->category, ANY_KIND, member->key, member->key_where);
    } else if (!look_up(build, of->category, ANY_KIND, member->key) &&
               check_name(build, member->key, member->key_where, false)) {
        entry *declared = declare(build, of->category, member->key, 0, member->key_where);
        const char *description = read_text(build, member, "description");
        declared->description = description ? keep_text(build, description) : "";
    }
}

void declare_theme(compiler *build, const node *spec) {
    if (!expect_type(build, spec, NODE_OBJECT)) {
        return;
    }
    check_keys(build, spec,
               (key_set){"colours fonts frames card_back icons sounds music animations cues", NULL},
               "a theme");
    FOR_EACH (const sort, each, SORTS, COUNT_OF(SORTS)) {
        const node *names = node_get(spec, each->key);
        (void)expect_type(build, names, NODE_OBJECT);
        for (int i = 0; i < member_count(names); i++) {
            declare_style(build, each, &names->items[i]);
        }
    }
    for (int i = 0; i < spec->count; i++) {
        if (key_set_has((key_set){"fonts frames card_back cues", NULL}, spec->items[i].key)) {
            check_said_once(build, NULL, &spec->items[i]);
        }
    }
    *PUSH(build, &build->themes, written_theme) = (written_theme){build->pack, spec};
}

static void compile_files(compiler *build, const sort *in, style *of, const node *value) {
    int count = 0;
    const node *paths = as_list(value->type == NODE_NULL ? NULL : value, &count);
    int most = in->category == FARO_SOUND ? MAX_TAKES : 1;
    if (count > most) {
        compile_error(build, value->where, "this can have at most %d file%s", most,
                      most == 1 ? "" : "s");
        return;
    }
    of->file_count = 0;
    for (int i = 0; i < count; i++) {
        of->files[of->file_count] = resolve_asset(build, &paths[i], in->files);
        of->file_count += of->files[of->file_count] != NULL;
    }
}

/* sounds/bell.ogg is the sound "bell", unless the theme of its pack, or of a later one, names a
 * file. Returns whether there is such a file from the pack `first` on. */
static bool take_usual_file(compiler *build, const sort *in, style *of, int first) {
    const asset *usual = asset_find(
        build->content, scratch_format(build, "%s/%s", in->key, of->entry.name), in->files);
    if (usual && usual->pack >= first) {
        of->files[0] = usual->full_path;
        of->file_count = 1;
    }
    return usual && usual->pack >= first;
}

static void compile_style(compiler *build, const sort *in, style *of, const node *member) {
    node bare = *member;
    bare.key = in->main_key;
    node wrapped = {.type = NODE_OBJECT, .where = member->where, .count = 1, .items = &bare};
    const node *spec = member->type == NODE_OBJECT ? member : &wrapped;
    const char *noun = faro_category_name(in->category);
    check_keys(build, spec, (key_set){in->keys, NULL},
               scratch_format(build, "the %s \"%s\"", noun, of->entry.name));
    if (in->compile) {
        in->compile(build, of, spec);
    }
    const node *file = in->files ? node_get(spec, "file") : NULL;
    if (file) {
        compile_files(build, in, of, file);
        (void)take_usual_file(build, in, of, build->pack + 1);
    } else if (in->files && of->entry.pack == build->pack && !take_usual_file(build, in, of, 0) &&
               !of->animation.effect && !build->packs.packs[build->pack].native) {
        report_warning(
            build->report, member->key_where,
            "the %s \"%s\" has no \"file\", and no pack has a path that ends in \"%s/%s\"", noun,
            of->entry.name, in->key, of->entry.name);
    }
}

static void compile_sort(compiler *build, const sort *in) {
    for (int i = 0; i < build->themes.count; i++) {
        const written_theme *written = &ITEMS(build->themes, written_theme)[i];
        const node *names = node_get(written->spec, in->key);
        build->pack = written->pack;
        for (int j = 0; j < member_count(names); j++) {
            style *of = look_up(build, in->category, ANY_KIND, names->items[j].key);
            if (of) {
                compile_style(build, in, of, &names->items[j]);
            }
        }
    }
}

static void warn_if_misspelt(compiler *build, const style *unused) {
    const entry *named = &unused->entry;
    spelling search = spelling_begin(named->name);
    for (faro_id id = 1; id < named->id; id++) {
        const entry *other = entry_at(build->content, named->category, id);
        spelling_consider(&search, other->pack == CORE_PACK ? other->name : NULL);
    }
    if (search.nearest) {
        report_warning(build->report, (location){named->file, named->line, named->column},
                       "this makes a new %s \"%s\", which nothing uses%s",
                       faro_category_name(named->category), named->name,
                       suggestion(build, search.nearest));
    }
}

void warn_of_misspelt_styles(compiler *build) {
    FOR_EACH (const sort, in, SORTS, COUNT_OF(SORTS)) {
        for (faro_id id = 1; id <= faro_count(build->content, in->category) &&
                             !report_is_full(build->report, FARO_WARNING);
             id++) {
            const style *each = (const style *)entry_at(build->content, in->category, id);
            bool is_for_scene =
                in->category == FARO_MUSIC &&
                registry_next(&build->content->names, FARO_SCENE, each->entry.name, NULL);
            if (!each->used && !is_for_scene && !build->packs.packs[each->entry.pack].native) {
                warn_if_misspelt(build, each);
            }
        }
    }
}

/* ---- Fonts and frames ---- */

static font_list compile_font_list(compiler *build, const node *value) {
    font_list made = {0};
    int count = 0;
    const node *names = as_list(value, &count);
    if (count > MAX_FONTS) {
        compile_error(build, value->where, "\"%s\" can have at most %d fonts", value->key,
                      MAX_FONTS);
        return made;
    }
    for (int i = 0; i < count && expect_type(build, &names[i], NODE_STRING); i++) {
        bool is_file = asset_format(names[i].text) || strpbrk(names[i].text, "/\\");
        made.names[made.count] =
            is_file ? resolve_asset(build, &names[i], ASSET_FONT) : keep_text(build, names[i].text);
        made.count += made.names[made.count] != NULL;
    }
    return made;
}

static void compile_fonts(compiler *build, theme *made, const node *fonts) {
    static const char *const FACES[FACE_LIST_COUNT] = {"body", "bold", "title", "fallback"};
    if (!expect_type(build, fonts, NODE_OBJECT)) {
        return;
    }
    check_keys(build, fonts, (key_set){"body bold title fallback", NULL}, "\"fonts\"");
    for (int i = 0; i < FACE_LIST_COUNT; i++) {
        if (node_get(fonts, FACES[i])) {
            made->fonts[i] = compile_font_list(build, node_get(fonts, FACES[i]));
        }
    }
}

static faro_frame read_frame(compiler *build, const node *spec) {
    return (faro_frame){.top = read_colour(build, node_get(spec, "top")),
                        .bottom = read_colour(build, node_get(spec, "bottom")),
                        .trim = read_colour(build, node_get(spec, "trim")),
                        .band = read_colour(build, node_get(spec, "band")),
                        .image = resolve_asset(build, node_get(spec, "image"), ASSET_IMAGE),
                        .bare = read_flag(build, spec, "bare")};
}

static faro_value read_frame_value(compiler *build, const stat_rule *stat, const node *member) {
    if (stat->type.base == FARO_TYPE_WORD && member->type == NODE_STRING) {
        return seek_word(build, member->text, member->where);
    }
    context in = context_for(build, "theme", ANY_KIND);
    const expression *value = compile_value(&in, member, item_of(stat->type));
    if (value->op != OP_CONSTANT && !value->invalid) {
        compile_error(build, member->where, "a frame can ask only for a constant");
    }
    return value->constant;
}

static frame_test compile_frame_test(compiler *build, const node *member) {
    const stat_rule *stat = resolve(build, FARO_STAT, ANY_KIND, member->key, member->key_where);
    if (!stat) {
        return (frame_test){0};
    }
    int count = 0;
    const node *written = as_list(member, &count);
    faro_value *values = KEEP(build, faro_value, count);
    for (int i = 0; i < count; i++) {
        values[i] = read_frame_value(build, stat, &written[i]);
    }
    return (frame_test){stat, values, count};
}

static frame_rule compile_frame(compiler *build, const node *spec) {
    if (!expect_type(build, spec, NODE_OBJECT)) {
        return (frame_rule){0};
    }
    check_keys(build, spec, (key_set){"for bare " FRAME_KEYS, NULL}, "a frame");
    const node *wanted = node_get(spec, "for");
    int count = expect_type(build, wanted, NODE_OBJECT) ? wanted->count : 0;
    frame_test *tests = KEEP(build, frame_test, count);
    for (int i = 0; i < count; i++) {
        tests[i] = compile_frame_test(build, &wanted->items[i]);
    }
    return (frame_rule){tests, count, read_frame(build, spec)};
}

static void compile_card_back(compiler *build, theme *made, const node *spec) {
    if (expect_type(build, spec, NODE_OBJECT)) {
        check_keys(build, spec, (key_set){FRAME_KEYS, NULL}, "\"card_back\"");
        faro_frame given = read_frame(build, spec);
        frame_overlay(&made->card_back, &given);
    }
}

void compile_theme(compiler *build) {
    for (int i = 0; i < COUNT_OF(SORTS); i++) {
        compile_sort(build, &SORTS[i]);
    }
    theme *made = KEEP(build, theme, 1);
    made->card_back.image = "";
    vector frames = {0};
    vector cues = {0};
    for (int i = 0; i < build->themes.count; i++) {
        const written_theme *written = &ITEMS(build->themes, written_theme)[i];
        build->pack = written->pack;
        compile_fonts(build, made, node_get(written->spec, "fonts"));
        compile_card_back(build, made, node_get(written->spec, "card_back"));
        compile_cues(context_for(build, "theme", kind_set_of(build->content->core.game)),
                     node_get(written->spec, "cues"), &cues);
        int count = 0;
        const node *specs = as_list(node_get(written->spec, "frames"), &count);
        for (int j = 0; j < count; j++) {
            frame_rule rule = compile_frame(build, &specs[j]);
            *PUSH(build, &frames, frame_rule) = rule;
        }
    }
    made->frames = KEEP_ITEMS(build, frames, frame_rule);
    made->frame_count = frames.count;
    made->cues = KEEP_ITEMS(build, cues, signal_cues);
    made->cue_count = cues.count;
    build->content->theme = made;
}

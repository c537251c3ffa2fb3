#include "content/presentation_compiler.h"

#include "content/cue_compiler.h"
#include "content/theme_compiler.h"
#include "core/show.h"

const node *presentation_member(compiler *build, const definition *of, const node *spec,
                                const char *key) {
    const node *member = node_get(spec, key);
    if (!member || !key_set_has((key_set){PRESENTATION_KEYS, NULL}, key)) {
        return NULL;
    }
    kind_set own = kind_bit(of->entry.kind);
    const stat_rule *stat = look_up(build, FARO_STAT, own, key);
    bool is_stat = stat && stat->slots[of->entry.kind] != SLOT_VARIES && definition_slot(of, stat);
    return is_stat || look_up(build, FARO_FIELD, own, key) ? NULL : member;
}

/* One name, for all music; or an object of what it replaces. */
static void compile_swaps(compiler *build, const node *music, presentation *made) {
    bool is_table = music && music->type == NODE_OBJECT;
    made->swap_count = is_table ? music->count : music != NULL;
    music_swap *swaps = KEEP(build, music_swap, made->swap_count);
    for (int i = 0; i < made->swap_count; i++) {
        const node *each = is_table ? &music->items[i] : music;
        const entry *usual =
            is_table ? resolve(build, FARO_MUSIC, ANY_KIND, each->key, each->key_where) : NULL;
        swaps[i] = (music_swap){usual ? usual->id : 0, use_style(build, FARO_MUSIC, each)};
    }
    made->swaps = swaps;
}

static layer_rule compile_layer(compiler *build, const definition *of, const node *spec) {
    static const char *const PATTERNS[] = {"stripes", "dots", "bars", "waves", NULL};
    if (!expect_type(build, spec, NODE_OBJECT)) {
        return (layer_rule){0};
    }
    check_keys(build, spec, (key_set){"amount colour pattern bar gain", NULL}, "a bar layer");
    (void)require_key(build, spec, "amount", "a bar layer");
    context in = context_of_definition(build, of);
    in.no_dice = "a bar layer";
    const stat_rule *bar = resolve_node(build, FARO_STAT, ANY_KIND, node_get(spec, "bar"));
    if (bar && !bar->bar_maximum) {
        compile_error(build, node_get(spec, "bar")->where,
                      "\"%s\" is no bar: its \"max\" names no stat", bar->entry.name);
    }
    return (layer_rule){
        .bar = bar,
        .amount = compile_key(&in, spec, "amount", NUMBER_TYPE),
        .look = {.colour = read_colour(build, require_key(build, spec, "colour", "a bar layer")),
                 .pattern = (faro_pattern)read_choice(build, spec, "pattern", PATTERNS),
                 .gain = read_flag(build, spec, "gain")}};
}

static void compile_layers(compiler *build, const definition *of, const node *value,
                           presentation *made) {
    const node *specs = as_list(value, &made->layer_count);
    layer_rule *layers = KEEP(build, layer_rule, made->layer_count);
    for (int i = 0; i < made->layer_count; i++) {
        layers[i] = compile_layer(build, of, &specs[i]);
    }
    made->layers = layers;
}

void compile_presentation(compiler *build, definition *of, const node *spec) {
    const node *cues = presentation_member(build, of, spec, "cues");
    const node *music = presentation_member(build, of, spec, "music");
    const node *layers = presentation_member(build, of, spec, "bar_layer");
    const node *hidden = presentation_member(build, of, spec, "hidden");
    if (!cues && !music && !layers && !hidden) {
        return;
    }
    presentation *made = KEEP(build, presentation, 1);
    vector found = {0};
    compile_cues(context_of_definition(build, of), cues, &found);
    made->cues = KEEP_ITEMS(build, found, signal_cues);
    made->cue_count = found.count;
    compile_swaps(build, music, made);
    compile_layers(build, of, layers, made);
    made->hidden = hidden && read_flag(build, spec, "hidden");
    of->presentation = made;
}

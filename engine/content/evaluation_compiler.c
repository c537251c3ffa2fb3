#include "content/evaluation_compiler.h"

#include "content/declarations.h"
#include "content/expression_compiler.h"

enum { MAX_PLAYOUT_MOVES = 1000000 };

const evaluation *compile_evaluation(context *in, const node *given) {
    compiler *build = in->build;
    if (!expect_type(build, given, NODE_OBJECT)) {
        return NULL;
    }
    check_keys(build, given, (key_set){"value win playout moves until", NULL}, "\"evaluation\"");
    in->no_dice = "\"evaluation\"";
    evaluation *made = KEEP(build, evaluation, 1);
    made->value = compile_key(in, given, "value", NUMBER_TYPE);
    made->until = compile_key(in, given, "until", BOOLEAN_TYPE);
    const node *win = node_get(given, "win");
    made->win = made->value ? 0 : FARO_ONE;
    made->win = expect_type(build, win, NODE_NUMBER) ? win->value : made->win;
    const entry *bot = resolve_node(build, FARO_BOT, ANY_KIND, node_get(given, "playout"));
    made->playout = bot ? bot->id : 0;
    made->moves =
        (int)read_whole(build, given, "moves", 1, MAX_PLAYOUT_MOVES, DEFAULT_PLAYOUT_MOVES);
    return made;
}

/* The loop over an array that the engine, the window and the command share. */
#ifndef FARO_LOOPS_FOR_EACH_H
#define FARO_LOOPS_FOR_EACH_H

/* Points `each` at every item in turn. An empty array may be NULL, to which C lets nothing be
 * added, not even 0. `items` and `count` are read again for each item. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type and a name take none */
#define FOR_EACH(type, each, items, count)                                                         \
    for (type *each = (items); (count) > 0 && each < (items) + (count); each++)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif

/* The words and numbers of a description or an expression, read with no grammar. */
#ifndef FARO_CONTENT_TEXT_TOKENS_H
#define FARO_CONTENT_TEXT_TOKENS_H

#include "content/compiler.h"

typedef enum token_sort { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_MARK } token_sort;

typedef struct text_token {
    token_sort sort;
    const char *start;
    size_t length;
    faro_number number;
} text_token;

/* Takes the next token, and moves `*at` past it. A word is ASCII, and may be "pack:name". Any other
 * byte but a space or a square bracket is a mark. In prose, "1,000" is one number. */
text_token token_take(const char **at, bool is_prose);
/* A key or a name as a word, without its pack. */
text_token token_of_name(const char *name);
bool token_is_mark(text_token token, char mark);
/* Whether both are the same word, whatever their packs. */
bool tokens_are_equal(text_token left, text_token right);
/* Whether both end in the same word, in any case, as "lose_hp" and "HP" or "card" and "cards" do.
 */
bool tokens_are_akin(text_token left, text_token right);
/* Whether it is akin to one of `words`, which have spaces between them. */
bool token_is_among(text_token token, const char *words);

#endif

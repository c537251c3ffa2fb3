/* Advice in words. */
#ifndef PLAY_MATCH_ADVICE_WORDS_H
#define PLAY_MATCH_ADVICE_WORDS_H

#include "faro/advice.h"
#include "match/match.h"

/* "Buy: Crown". The advice has at least one move. */
void advice_in_words(const match *played, const faro_advice *advice, char *text, size_t size);

#endif

/* Makes the C library compare text, and write and read numbers, as in the "C" locale for a while.
 */
#ifndef FARO_SYSTEM_PLAIN_LOCALE_H
#define FARO_SYSTEM_PLAIN_LOCALE_H

#include "faro/host.h"

/* For one thread at a time. */
typedef struct plain_locale plain_locale;

/* Returns NULL if memory runs out. */
plain_locale *plain_locale_create(const faro_host *host);
/* Leaves it first, if it was entered. It may be NULL. */
void plain_locale_destroy(plain_locale *locale);
void plain_locale_enter(plain_locale *locale);
void plain_locale_leave(plain_locale *locale);

#endif

/* cmocka, with the standard headers that it needs included before it. */
#ifndef FARO_TESTS_TESTING_H
#define FARO_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

/* Whether the address sanitizer is built in. gcc and clang each say so in their own way. */
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED 0
#endif

/* A failed check leaves the test by a long jump, which the static analyser cannot see. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#endif

#endif

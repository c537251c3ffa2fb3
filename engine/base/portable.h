/* Hints to the compiler. Each has a plain C fallback, and none changes a result. */
#ifndef FARO_BASE_PORTABLE_H
#define FARO_BASE_PORTABLE_H

#if defined(__GNUC__) && !defined(FARO_PLAIN_C)
#define HAS_BUILTINS 1
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define HOT_INLINE static inline __attribute__((always_inline))
/* A public function that link-time optimisation should fold into its callers. Clang needs no
 * `inline` for that, and with it would object to calls of static functions. */
#ifdef __clang__
#define HOT_CALL __attribute__((always_inline))
#define PRINTF_LIKE(format_index, first) __attribute__((__format__(printf, format_index, first)))
#else
#define HOT_CALL inline __attribute__((always_inline))
/* For Windows, "printf" would mean Microsoft's, which lacks %zu. */
#define PRINTF_LIKE(format_index, first)                                                           \
    __attribute__((__format__(gnu_printf, format_index, first)))
#endif
#define OUT_OF_LINE __attribute__((noinline))
#define ONLY_READS __attribute__((pure))
#else
#define HAS_BUILTINS 0
#define LIKELY(condition) (condition)
#define UNLIKELY(condition) (condition)
#define HOT_INLINE static inline
#define HOT_CALL
#define OUT_OF_LINE
#define ONLY_READS
#define PRINTF_LIKE(format_index, first)
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif

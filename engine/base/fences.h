/* The address sanitizer sees only past the end of an allocation. Fences let it see past the end of
 * each piece of one. In any other build they take no room and do nothing. */
#ifndef FARO_BASE_FENCES_H
#define FARO_BASE_FENCES_H

#if defined(__SANITIZE_ADDRESS__)
#define HAS_FENCES 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_FENCES 1
#endif
#endif

#ifdef HAS_FENCES
#include <sanitizer/asan_interface.h>
enum { FENCE_SIZE = 32 };
#define FENCE_OFF(start, size) __asan_poison_memory_region(start, size)
#define FENCE_REMOVE(start, size) __asan_unpoison_memory_region(start, size)
#else
enum { FENCE_SIZE = 0 };
#define FENCE_OFF(start, size) ((void)(start), (void)(size))
#define FENCE_REMOVE(start, size) ((void)(start), (void)(size))
#endif

#endif

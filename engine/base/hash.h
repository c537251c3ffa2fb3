/* The hash behind state hashes, pack hashes and digests. Stored files depend on its results. */
#ifndef FARO_BASE_HASH_H
#define FARO_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_GAMMA UINT64_C(0x9e3779b97f4a7c15)

/* The SplitMix64 finaliser. */
static inline uint64_t hash_scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* The order of calls matters. Add results together where it must not. */
static inline uint64_t hash_combine(uint64_t hash, uint64_t value) {
    return hash_scramble((hash + HASH_GAMMA) * UINT64_C(0x100000001b3) ^ value);
}

#define HASH_TEXT_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_add_byte(uint64_t hash, unsigned byte) {
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

/* FNV-1a, scrambled. */
static inline uint64_t hash_text(const char *text, size_t length) {
    uint64_t hash = HASH_TEXT_START;
    for (size_t i = 0; i < length; i++) {
        hash = hash_add_byte(hash, (unsigned char)text[i]);
    }
    return hash_scramble(hash);
}

#endif

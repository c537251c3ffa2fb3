/* Time and chance. */
#include "system/windows/win32.h"

#include <ntsecapi.h>
#include <time.h>

#define MICROSECONDS_FROM_1601_TO_1970 INT64_C(11644473600000000)

static int64_t microseconds(FILETIME span) {
    return (int64_t)(((uint64_t)span.dwHighDateTime << 32 | span.dwLowDateTime) / 10);
}

int64_t microseconds_since_1970(FILETIME moment) {
    return microseconds(moment) - MICROSECONDS_FROM_1601_TO_1970;
}

int64_t time_now(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return microseconds_since_1970(now);
}

double faro_clock_seconds(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (double)ticks.QuadPart / (double)per_second.QuadPart;
}

double faro_thread_seconds(void) {
    FILETIME unused;
    FILETIME kernel = {0};
    FILETIME user = {0};
    GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
    return (double)(microseconds(kernel) + microseconds(user)) / 1e6;
}

const char *faro_date_format(int64_t seconds, bool in_utc, const char *format, char *text,
                             size_t size) {
    /* Each thread has a result of its own. */
    __time64_t moment = seconds;
    const struct tm *parts = in_utc ? _gmtime64(&moment) : _localtime64(&moment);
    text[parts ? strftime(text, size, format, parts) : 0] = '\0';
    return text;
}

uint64_t faro_entropy(void) {
    uint64_t noise = (uint64_t)GetCurrentProcessId() << 40;
    (void)RtlGenRandom(&noise, sizeof noise);
    return (uint64_t)time_now() ^ noise;
}

/* Time and chance. */
#include <time.h>
#include <unistd.h>

#include "faro/system.h"
#include "system/file_system.h"

static int64_t nanoseconds(clockid_t which) {
    struct timespec now = {0};
    clock_gettime(which, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t time_now(void) {
    return nanoseconds(CLOCK_REALTIME) / 1000;
}

double faro_clock_seconds(void) {
    return (double)nanoseconds(CLOCK_MONOTONIC) / 1e9;
}

double faro_thread_seconds(void) {
    return (double)nanoseconds(CLOCK_THREAD_CPUTIME_ID) / 1e9;
}

const char *faro_date_format(int64_t seconds, bool in_utc, const char *format, char *text,
                             size_t size) {
    time_t moment = (time_t)seconds;
    struct tm parts;
    tzset();
    bool known = in_utc ? gmtime_r(&moment, &parts) : localtime_r(&moment, &parts);
    text[known ? strftime(text, size, format, &parts) : 0] = '\0';
    return text;
}

uint64_t faro_entropy(void) {
    uint64_t noise = (uint64_t)getpid() << 40;
    FILE *source = fopen("/dev/urandom", "rb");
    if (source) {
        (void)!fread(&noise, sizeof noise, 1, source);
        (void)fclose(source);
    }
    return (uint64_t)nanoseconds(CLOCK_REALTIME) ^ noise;
}

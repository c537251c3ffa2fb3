/* Included first in each unit test that is built for Windows. A test is skipped at its first call
 * of what Windows lacks: fork, limits, links and named pipes. */
#ifndef FARO_TESTS_WINDOWS_POSIX_H
#define FARO_TESTS_WINDOWS_POSIX_H

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

int stand_in_skip(void);
int stand_in_setenv(const char *name, const char *value);
int stand_in_truncate(const char *path, long long size);

struct rlimit {
    long rlim_cur;
    long rlim_max;
};

#define fork() stand_in_skip()
#define pipe(ends) stand_in_skip()
#define kill(process, number) stand_in_skip()
#define waitpid(process, status, flags) stand_in_skip()
#define nanosleep(...) stand_in_skip()
#define getrlimit(...) stand_in_skip()
#define setrlimit(...) stand_in_skip()
#define symlink(target, path) stand_in_skip()
#define mkfifo(path, mode) stand_in_skip()
#define WIFSIGNALED(status) 0
#define WTERMSIG(status) 0
#define SIGKILL 0
#define SIGXFSZ 0
#define mkdir(path, mode) mkdir(path)
#define setenv(name, value, replaces) stand_in_setenv(name, value)
#define unsetenv(name) stand_in_setenv(name, "")
#define truncate(path, size) stand_in_truncate(path, size)

#endif

/* The faro command. */
#include <stddef.h>

#include "faro/cli.h"

int main(int count, char **words) {
    return faro_cli_main(count, words, NULL);
}

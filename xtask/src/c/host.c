/* The imports of the small std, but for reading. The types and `at` are the translator's. */
#include <stdio.h>

static void fail(const char *message, S status) {
    fflush(stdout);
    fprintf(stderr, "%s\n", message);
    exit(status);
}

/* The status is that of an abort. */
static void trap(const char *reason) {
    fail(reason, 134);
    abort();
}

static void sg_flush(void) {
    if (fflush(stdout) || ferror(stdout)) fail("cannot write the output", 1);
}

static void sg_write(U stream, U address, U length) {
    fwrite(at(address, 0, length), 1, length, stream == 1 ? stdout : stderr);
}

static void sg_exit(U status) {
    sg_flush();
    exit((S)status);
}

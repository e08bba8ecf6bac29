/* The imports of the small std. The types and `at` are the translator's. */
#include <stdio.h>
#ifdef _WIN32
#include <io.h>
#define read _read
#else
#include <unistd.h>
#endif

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

/* `fread` would wait for more than an interactive judge has sent. */
static W sg_read(W address, W capacity) {
    S count;
    sg_flush();
    count = (S)read(0, at(address, capacity), capacity >> 30 ? 1u << 30 : (U)capacity);
    if (count < 0) fail("cannot read the input", 1);
    return count;
}

static void sg_write(U stream, W address, W length) {
    fwrite(at(address, length), 1, (size_t)length, stream == 1 ? stdout : stderr);
}

static void sg_exit(U status) {
    sg_flush();
    exit((S)status);
}

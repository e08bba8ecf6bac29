/* Paragraphs that define a function are kept only if they are used. */
/* The names that a module repeats most have one letter. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Unsigned, then signed, in 32 and 64 bits; and a signed byte. */
typedef unsigned U;
typedef unsigned long long W;
typedef int S;
typedef long long Z;
typedef signed char C;

/* What the standard leaves to the compiler. One that chose otherwise stops here. */
typedef char needs_32_bit_int[CHAR_BIT == 8 && UINT_MAX == 0xFFFFFFFFu && sizeof(W) == 8 ? 1 : -1];
typedef char needs_twos_complement[(S)~0u == -1 && -2 >> 1 == -1 && -1 / 2 == 0 ? 1 : -1];

/* Compilers stop inlining in large functions, which is where the loops are. */
#ifdef __GNUC__
#define INLINE __inline__ __attribute__((always_inline))
__attribute__((noreturn))
#else
#define INLINE
#endif
static void trap(const char *reason);

static unsigned char *memory, *stack_end;
static W memory_size, memory_reserved;

static void stop(void) { trap("unreachable code was reached"); }

static void no_function(void) { trap("bad indirect call"); }

/* The `n` bytes at `a`. `Ptr` is as wide as the addresses of the module. */
static INLINE unsigned char *at(Ptr a, Ptr n) {
    CHECK;
    return memory + (size_t)a;
}

static Ptr saturating_sum(Ptr a, Ptr b) { return a + b < a ? ~(Ptr)0 : a + b; }

/* Checks a new stack pointer. A function that calls no other may use 128 bytes beyond it. */
static INLINE Ptr checked(Ptr top) { if (top - 256 > STACK_TOP) trap("stack overflow"); return top; }

/* Checks the C stack. It gives a value so that it can stand among declarations. */
static S has_room(void) { char here; if ((size_t)&here < (size_t)stack_end) trap("stack overflow"); return 1; }

/* Loads of 1, 2, 4 and 8 bytes. Compilers turn each `memcpy` into one move. */
static INLINE S B(Ptr a) { return *at(a, 1); }

static INLINE S H(Ptr a) { unsigned short v; memcpy(&v, at(a, 2), 2); return v; }

static INLINE U L(Ptr a) { U v; memcpy(&v, at(a, 4), 4); return v; }

static INLINE W Q(Ptr a) { W v; memcpy(&v, at(a, 8), 8); return v; }

/* Stores of 1, 2, 4 and 8 bytes. */
static INLINE void O(Ptr a, U v) { *at(a, 1) = (unsigned char)v; }

static INLINE void N(Ptr a, U v) { memcpy(at(a, 2), &v, 2); }

static INLINE void P(Ptr a, U v) { memcpy(at(a, 4), &v, 4); }

static INLINE void R(Ptr a, W v) { memcpy(at(a, 8), &v, 8); }

static void copy(Ptr to, Ptr from, Ptr n) { memmove(at(to, n), at(from, n), (size_t)n); }

static void fill(Ptr to, U v, Ptr n) { memset(at(to, n), (S)(v & 255), (size_t)n); }

static void data(U to, const char *bytes, U n) { memcpy(at(to, n), bytes, n); }

/* `calloc` leaves the pages of a stack that is never used untouched. */
static void create_memory(U pages) {
    U one = 1;
    if (!*(char *)&one) trap("the processor is not little-endian");
    memory_size = memory_reserved = (W)pages << 16;
    memory = (unsigned char *)calloc(pages ? pages : 1, 65536);
    if (!memory) trap("out of memory");
}

static S reserve(W bytes) {
    void *moved = bytes == (size_t)bytes ? realloc(memory, (size_t)bytes) : 0;
    if (moved) memory = (unsigned char *)moved, memory_reserved = bytes;
    return moved != 0;
}

/* Reserving an eighth more keeps the copying linear where `realloc` copies. */
static Ptr grow(Ptr pages, U most_pages) {
    W old = memory_size, size = old + ((W)pages << 16);
    if (pages > most_pages - (old >> 16)) return ~(Ptr)0;
    if (size > memory_reserved && !reserve(size + size / 8) && !reserve(size)) return ~(Ptr)0;
    memset(memory + (size_t)old, 0, (size_t)(size - old));
    memory_size = size;
    return (Ptr)(old >> 16);
}

static U divu32(U a, U b) { if (!b) trap("division by zero"); return a / b; }

static W divu64(W a, W b) { if (!b) trap("division by zero"); return a / b; }

static U remu32(U a, U b) { if (!b) trap("division by zero"); return a % b; }

static W remu64(W a, W b) { if (!b) trap("division by zero"); return a % b; }

static U divs32(U a, U b) {
    if (!b) trap("division by zero");
    if (a == 1u << 31 && !~b) trap("integer overflow");
    return (S)a / (S)b;
}

static W divs64(W a, W b) {
    if (!b) trap("division by zero");
    if (a == (W)1 << 63 && !~b) trap("integer overflow");
    return (Z)a / (Z)b;
}

static U rems32(U a, U b) { if (!b) trap("division by zero"); return ~b ? (S)a % (S)b : 0; }

static W rems64(W a, W b) { if (!b) trap("division by zero"); return ~b ? (Z)a % (Z)b : 0; }

static U rotl32(U a, U n) { return a << (n & 31) | a >> (0 - n & 31); }

static W rotl64(W a, W n) { return a << (n & 63) | a >> (0 - n & 63); }

static U rotr32(U a, U n) { return rotl32(a, 0 - n); }

static W rotr64(W a, W n) { return rotl64(a, 0 - n); }

static S ones64(W a) {
    a -= a >> 1 & ~(W)0 / 3;
    a = (a & ~(W)0 / 5) + (a >> 2 & ~(W)0 / 5);
    return (S)((a + (a >> 4) & ~(W)0 / 17) * (~(W)0 / 255) >> 56);
}

static S ones32(U a) { return ones64(a); }

static S ctz64(W a) {
#if __GNUC__ >= 4
    return a ? __builtin_ctzll(a) : 64;
#else
    return ones64(~a & (a - 1));
#endif
}

static S ctz32(U a) { return ctz64(a | (W)1 << 32); }

static S clz64(W a) {
#if __GNUC__ >= 4
    return a ? __builtin_clzll(a) : 64;
#else
    S shift;
    for (shift = 1; shift < 64; shift *= 2) a |= a >> shift;
    return ones64(~a);
#endif
}

static S clz32(U a) { return clz64(a) - 32; }

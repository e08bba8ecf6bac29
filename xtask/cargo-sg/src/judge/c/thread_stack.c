/* Runs `ENTRY` on a stack from the heap. Standard C cannot, so elsewhere it stays on the same stack. */
#if defined __GNUC__ && (defined __x86_64__ || defined __i386__)
/* The old stack pointer waits in a register that every function preserves. */
static void call_at(unsigned char *top, U (*entry)(void)) {
#ifdef __x86_64__
    __asm__ volatile("xchg %0,%%rsp;call *%1;mov %0,%%rsp" : "+b"(top), "+a"(entry) : : "memory");
#else
    __asm__ volatile("xchg %0,%%esp;call *%1;mov %0,%%esp" : "+S"(top), "+a"(entry) : : "memory");
#endif
}

static void sg_start_on_stack(W wanted) {
    /* Hidden behind a pointer, it is taken to change every register that a call may. */
    void (*volatile call)(unsigned char *, U (*)(void)) = call_at;
    /* The margin is for the C library, and for the calls between two checks. */
    size_t margin = 1 << 18, size = (size_t)(wanted < MOST_STACK ? wanted : MOST_STACK);
    unsigned char *outer_end = stack_end, *stack;
    while (!(stack = (unsigned char *)malloc(size + 2 * margin))) {
        if (!size) trap("out of memory");
        size /= 2;
    }
    stack_end = stack + margin;
    /* The top is aligned, and has the room above it that Windows gives a callee. */
    call((unsigned char *)((size_t)(stack_end + size + margin - 64) & ~(size_t)15), ENTRY);
    stack_end = outer_end;
    free(stack);
}
#else
static void sg_start_on_stack(W wanted) { (void)wanted; ENTRY(); }
#endif

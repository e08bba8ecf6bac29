/* `fread` would wait for more than the judge has sent. */
static U sg_read(U address, U capacity) {
    unsigned char *bytes = at(address, 0, capacity);
    U count = 0;
    S byte = 0;
    sg_flush();
    while (count < capacity && byte != '\n' && (byte = getchar()) != EOF) bytes[count++] = (unsigned char)byte;
    if (ferror(stdin)) fail("cannot read the input", 1);
    return count;
}

static U sg_read(U address, U capacity) {
    U count;
    sg_flush();
    count = (U)fread(at(address, 0, capacity), 1, capacity, stdin);
    if (ferror(stdin)) fail("cannot read the input", 1);
    return count;
}

//! The functions that the C program provides.

#![allow(unsafe_code)]

#[cfg_attr(target_arch = "wasm64", link(wasm_import_module = "env"))]
unsafe extern "C" {
    fn sg_read(address: *mut u8, capacity: usize) -> usize;
    fn sg_write(stream: Stream, address: *const u8, length: usize);
    safe fn sg_start_on_stack(bytes: usize);
    safe fn sg_flush();
    safe fn sg_exit(status: i32) -> !;
}

#[derive(Clone, Copy, Debug)]
#[repr(i32)]
pub enum Stream {
    Output = 1,
    Error = 2,
}

/// Flushes stdout, then reads from stdin. Returns 0 at the end.
#[inline(always)]
pub fn read(buffer: &mut [u8]) -> usize {
    // SAFETY: the host writes at most `buffer.len()` bytes.
    unsafe { sg_read(buffer.as_mut_ptr(), buffer.len()) }
}

#[inline(always)]
pub fn write(stream: Stream, bytes: &[u8]) {
    // SAFETY: the host reads only these bytes.
    unsafe { sg_write(stream, bytes.as_ptr(), bytes.len()) }
}

#[inline(always)]
pub fn flush() {
    sg_flush()
}

/// Calls the program's entry again, on a new C stack.
#[inline(always)]
pub fn start_on_stack(bytes: usize) {
    sg_start_on_stack(bytes)
}

/// Flushes stdout and ends the program.
#[inline(always)]
pub fn exit(status: i32) -> ! {
    sg_exit(status)
}

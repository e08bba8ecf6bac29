pub mod listen;
pub mod new;

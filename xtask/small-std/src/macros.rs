//! The macros of `std` that neither `core` nor `alloc` has.

#[macro_export]
macro_rules! print {
    ($($format:tt)*) => { $crate::io::print_to_stdout($crate::format_args!($($format)*)) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($format:tt)*) => { $crate::print!("{}\n", $crate::format_args!($($format)*)) };
}

#[macro_export]
macro_rules! eprint {
    ($($format:tt)*) => { $crate::io::print_to_stderr($crate::format_args!($($format)*)) };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($format:tt)*) => { $crate::eprint!("{}\n", $crate::format_args!($($format)*)) };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::eprintln!("[{}:{}:{}]", $crate::file!(), $crate::line!(), $crate::column!()) };
    ($value:expr $(,)?) => {
        // Unlike `let`, `match` keeps the expression's temporaries alive.
        match $value {
            value => {
                $crate::eprint!("[{}:{}:{}] ", $crate::file!(), $crate::line!(), $crate::column!());
                $crate::eprintln!("{} = {:#?}", $crate::stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+) };
}

#[macro_export]
macro_rules! thread_local {
    ($($(#[$attribute:meta])* $visibility:vis static $name:ident: $type:ty = $initial:expr);* $(;)?) => {
        $(
            $(#[$attribute])*
            $visibility static $name: $crate::thread::LocalKey<$type> =
                $crate::thread::LocalKey::new(|| $initial);
        )*
    };
}

//! A search reports it when memory runs out. This test is alone in its process, whose memory it caps.

use sg_core::minimax::{self, Turn};
use sg_core::partisan::{self, Player};
use sg_core::retrograde::{self, weighted};
use sg_core::{Game, Nimber, SolveError, Solver, rules, smith, splitting_rules};
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const MOST_BYTES: usize = 20 << 20;

struct Capped(AtomicUsize);

#[global_allocator]
static ALLOCATOR: Capped = Capped(AtomicUsize::new(0));

// SAFETY: it passes each request on to the system's allocator, or refuses it.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if self.0.load(Relaxed) + layout.size() > MOST_BYTES {
            return std::ptr::null_mut();
        }
        self.0.fetch_add(layout.size(), Relaxed);
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        self.0.fetch_sub(layout.size(), Relaxed);
        System.dealloc(pointer, layout);
    }
}

/// Play from 0 has ended, and from any other number it never does.
struct Endless<P>(fn(u64) -> P);

impl<P: AsRef<[u64]>> Game for Endless<P> {
    type Position = P;
    type Move = ();

    fn moves(&self, from: &P, visit: &mut impl FnMut((), &[P])) {
        if from.as_ref()[0] > 0 {
            visit((), &[self.0(from.as_ref()[0] + 1)]);
        }
    }
}

fn assert_survives<P: AsRef<[u64]> + Clone + Eq + std::hash::Hash>(position: fn(u64) -> P) {
    let mut solver = Solver::new(Endless(position));
    assert!(solver.value(&position(1)) == Err(SolveError::OutOfMemory));
    assert!(solver.outcome(&position(1)) == Err(SolveError::OutOfMemory));
    assert!(solver.value(&position(0)) == Ok(Nimber::ZERO));
}

#[test]
fn an_endless_game_is_an_error_and_not_an_abort() {
    assert_survives(|count| [count]);
    assert_survives(|count| vec![count; 3]);
    assert_survives(|count| vec![count; 100]);

    // A backtrace would take more memory than the cap allows.
    std::panic::set_hook(Box::new(|_| {}));
    let longer = |list: &Vec<u64>| Vec::from_iter((0..9).map(|last| [list, &[last][..]].concat()));
    let splits = |&heap: &u64| (1..heap).map(move |left| [left, heap - left]);
    let messages = [
        message_of(|| rules(longer).wins(&vec![])),
        message_of(|| rules(longer).value(&vec![])),
        message_of(|| rules(longer).misere_wins(&vec![])),
        message_of(|| rules(|&heap: &u64| 0..heap).wins(&u64::MAX)),
        message_of(|| rules(|&heap: &u64| 0..heap).value(&u64::MAX)),
        message_of(|| splitting_rules(splits).wins(&u64::MAX)),
        message_of(|| splitting_rules(splits).value(&u64::MAX)),
        message_of(|| minimax::rules(|&n: &u64| Turn::Max(vec![(0, n + 1); 20])).score(&0)),
        message_of(|| {
            partisan::splitting_rules(|&n: &u64, _| vec![[n + 1]]).wins(&0, Player::Left)
        }),
        message_of(|| retrograde::solve([0], |&n: &u64| vec![n + 1])),
        message_of(|| retrograde::solve([vec![]], longer)),
        message_of(|| weighted::solve([0], |&n: &u64| weighted::Turn::Hurry(vec![(1, n + 1); 9]))),
        message_of(|| smith::solve([0], |&n: &u64| vec![n + 1; 9])),
    ];
    drop(std::panic::take_hook());
    assert_eq!(messages, ["the search ran out of memory"; 13]);
}

fn message_of<T>(search: impl FnOnce() -> T + std::panic::UnwindSafe) -> String {
    let panic = std::panic::catch_unwind(search).err();
    panic.and_then(|panic| panic.downcast_ref().cloned()).unwrap_or_default()
}

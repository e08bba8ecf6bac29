use crate::fixture::xtask;
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn the_list_is_filtered_by_judge_and_by_technique() {
    let in_repository =
        |arguments| xtask(arguments).current_dir(env!("CARGO_MANIFEST_DIR")).assert().success();
    in_repository(&["list", "--judge", "ZOJ"])
        .stdout(contains("S-Nim").and(contains("hdu-1846").not()));
    in_repository(&["list", "--technique", "bash"])
        .stdout(contains("hdu-1846").and(contains("S-Nim").not()));
}

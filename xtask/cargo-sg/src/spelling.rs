//! For "did you mean".

/// The known name that is the fewest slips away from `word`, in any case.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    known.into_iter().min_by_key(|name| strsim::damerau_levenshtein(name, &word))
}

//! One sort for the whole compiler. Each type and key that the standard one is used with adds a copy of it,
//! and all of them came to a twentieth of the wasm.

/// A stable sort.
pub fn sort_by_number<T: Clone>(items: &mut [T], number: impl Fn(&T) -> u64) {
    let mut keys: Vec<(u64, usize)> = items.iter().map(number).zip(0..).collect();
    if sort_keys(&mut keys) {
        let unsorted = items.to_vec();
        items.iter_mut().zip(keys).for_each(|(item, (_, index))| item.clone_from(&unsorted[index]));
    }
}

/// Sorts, and keeps one of the items that have the same number.
pub fn sort_distinct<T: Clone>(items: &mut Vec<T>, number: impl Fn(&T) -> u64) {
    sort_by_number(items, &number);
    items.dedup_by_key(|item| number(item));
}

/// Returns whether anything moved.
fn sort_keys(keys: &mut [(u64, usize)]) -> bool {
    !keys.is_sorted() && {
        keys.sort_unstable();
        true
    }
}

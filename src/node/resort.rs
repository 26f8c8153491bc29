//! Sorting a list that was in order a frame ago.

use std::cmp::Ordering;

/// Takes out the items that are out of place, sorts only those, and merges them back. No two items may be equal.
/// `strays` is room to work in.
pub fn resort<T: Copy>(items: &mut [T], strays: &mut Vec<T>, compare: impl Fn(&T, &T) -> Ordering) {
    strays.clear();
    let mut kept: usize = 0;
    for index in 0..items.len() {
        let item = items[index];
        match kept.checked_sub(1).filter(|&last| compare(&items[last], &item).is_gt()) {
            // Either of the two may be the one that moved.
            Some(last) => {
                strays.extend([items[last], item]);
                kept = last;
            }
            None => (items[kept], kept) = (item, kept + 1),
        }
    }
    strays.sort_unstable_by(&compare);
    while let Some(stray) = strays.pop() {
        while kept > 0 && compare(&items[kept - 1], &stray).is_gt() {
            items[kept + strays.len()] = items[kept - 1];
            kept -= 1;
        }
        items[kept + strays.len()] = stray;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::property::seeded(256))]

        #[test]
        fn it_agrees_with_a_full_sort(moves in prop::collection::vec((0..60usize, 0..60u8), 0..40)) {
            let mut items: Vec<_> = (0..60).map(|index| (index, index)).collect();
            moves.into_iter().for_each(|(index, key)| items[index].0 = key);
            let mut sorted = items.clone();
            sorted.sort_unstable();
            resort(&mut items, &mut Vec::new(), Ord::cmp);
            prop_assert_eq!(items, sorted);
        }
    }
}

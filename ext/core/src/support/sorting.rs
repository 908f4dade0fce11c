//! Stable sorting for where speed is not felt.
//!
//! The standard library compiles a whole sort for each type and each key. Thirty of those were a
//! twentieth of what the app has to download, so these all sort positions, with one of them.

use std::cmp::Ordering;

pub trait Sorting<T> {
    fn put_in_order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn put_in_order(&mut self)
    where
        T: Ord,
    {
        self.put_in_order_by(T::cmp);
    }

    fn put_in_order_of<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Sorting<T> for [T] {
    fn put_in_order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        rearrange(
            self,
            sorted_positions(self.len(), &|one, other| compare(&self[one], &self[other])),
        );
    }

    fn put_in_order_of<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        rearrange(self, sorted_positions(keys.len(), &|one, other| keys[one].cmp(&keys[other])));
    }
}

fn sorted_positions(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions = Vec::from_iter(0..count);
    positions.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    positions
}

/// Each place gets the item that stood at its `source`. A place that is done is its own source.
fn rearrange<T>(items: &mut [T], mut sources: Vec<usize>) {
    for first in 0..items.len() {
        let mut place = first;
        while sources[place] != first {
            let source = std::mem::replace(&mut sources[place], place);
            items.swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests {
    use super::Sorting;

    #[test]
    fn it_gives_what_the_standard_stable_sort_gives() {
        for count in 0..60_u32 {
            let items = Vec::from_iter(
                (0..count).map(|position| (position * position * count % 7, position)),
            );
            let (mut own, mut standard) = (items.clone(), items);
            own.put_in_order_of(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(own, standard);
        }
    }
}

//! Views of a table's pairs.

use alloc_crate::vec;
use core::iter::FusedIterator;
use core::{fmt, slice};

macro_rules! view {
    ($name:ident $(<$life:lifetime>)?, $pairs:ty, $item:ty, $project:expr) => {
        pub struct $name<$($life,)? K, V>(pub(super) $pairs);

        impl<$($life,)? K, V> Iterator for $name<$($life,)? K, V> {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                self.0.next().map($project)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }
        }

        impl<$($life,)? K, V> ExactSizeIterator for $name<$($life,)? K, V> {}

        impl<$($life,)? K, V> FusedIterator for $name<$($life,)? K, V> {}
    };
}

view!(Iter<'a>, slice::Iter<'a, (K, V)>, (&'a K, &'a V), |(key, value)| (key, value));
view!(Keys<'a>, slice::Iter<'a, (K, V)>, &'a K, |(key, _)| key);
view!(Values<'a>, slice::Iter<'a, (K, V)>, &'a V, |(_, value)| value);
view!(IterMut<'a>, slice::IterMut<'a, (K, V)>, (&'a K, &'a mut V), |(key, value)| (&*key, value));
view!(ValuesMut<'a>, slice::IterMut<'a, (K, V)>, &'a mut V, |(_, value)| value);
view!(IntoKeys, vec::IntoIter<(K, V)>, K, |(key, _)| key);
view!(IntoValues, vec::IntoIter<(K, V)>, V, |(_, value)| value);

macro_rules! clone_and_debug {
    ($name:ident, $($shown:ident),*) => {
        impl<K, V> Clone for $name<'_, K, V> {
            fn clone(&self) -> Self {
                Self(self.0.clone())
            }
        }

        impl<K, V> fmt::Debug for $name<'_, K, V> where $($shown: fmt::Debug),* {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.debug_list().entries(self.clone()).finish()
            }
        }
    };
}

clone_and_debug!(Iter, K, V);
clone_and_debug!(Keys, K);
clone_and_debug!(Values, V);

//! Cells, sides, junctions and states are integers with distinct types, so that they cannot be
//! confused. This file makes each of them an index type. Only its last lines need reading.

use super::board::{BySide, Cell, Side};
use super::compressed_graph::{Junction, State};

/// C++'s `operator[]`: defines `table[key]` as `element`, for each of the listed table types.
macro_rules! impl_index {
    ($key:ident: $Key:ty, $table:ident: $($Table:ty),* => $element:expr) => {$(
        impl<T> ::std::ops::Index<$Key> for $Table {
            type Output = T;
            fn index(&self, $key: $Key) -> &T {
                let $table = self;
                &$element
            }
        }
        impl<T> ::std::ops::IndexMut<$Key> for $Table {
            fn index_mut(&mut self, $key: $Key) -> &mut T {
                let $table = self;
                &mut $element
            }
        }
    )*};
}

impl_index!(cell: Cell, table: Vec<T>, [T] => table[cell.0]);
impl_index!(side: Side, table: BySide<T> => table[side as usize]);
impl_index!(junction: Junction, table: Vec<T>, [T] => table[junction.0]);
impl_index!(state: State, table: Vec<BySide<T>>, [BySide<T>] => table[state.junction()][state.side_index()]);

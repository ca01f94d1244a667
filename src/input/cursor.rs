//! The position of a value in the input format, which follows from the number of values before it.
//! A record is the header, a row or a query. `judge/read.rs` has the range of each value.

pub const HEADER_SIZE: usize = 3;
pub const QUERY_SIZE: usize = 6;

/// Each field is 0 until it has been read.
#[derive(Clone, Copy, Default)]
pub struct Header {
    pub row_count: usize,
    pub column_count: usize,
    pub query_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordKind {
    Header,
    Row,
    Query,
}

/// The position after `offset` of the `size` values of a record. `index` is 0-based within `kind`.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub kind: RecordKind,
    pub index: usize,
    pub offset: usize,
    pub size: usize,
}

impl Header {
    /// Returns the position after `value_count` values. Surplus values count as further queries.
    pub fn locate_value(self, value_count: usize) -> Cursor {
        let board_end = HEADER_SIZE + self.row_count * self.column_count;
        let (kind, start, size) = match value_count {
            ..HEADER_SIZE => (RecordKind::Header, 0, HEADER_SIZE),
            _ if value_count < board_end => (RecordKind::Row, HEADER_SIZE, self.column_count),
            _ => (RecordKind::Query, board_end, QUERY_SIZE),
        };
        let position = value_count - start;
        Cursor { kind, index: position / size, offset: position % size, size }
    }
}

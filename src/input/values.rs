//! Converts each token to the value that the format expects next, and validates it. It keeps only
//! what later validation needs: the header, the cells, and the current query's blank.

use super::cursor::{Cursor, Header, RecordKind};
use super::error::{ErrorKind, PositionError};
use super::token::{is_binary, parse_number};
use std::ops::RangeInclusive;

/// The offsets in a query of `EY` and `SY`, which complete a cell.
const BLANK_COLUMN_OFFSET: usize = 1;
const START_COLUMN_OFFSET: usize = 3;

#[derive(Default)]
pub struct ValueParser {
    pub header: Header,
    /// The values in all tokens so far. A packed row has one for each digit.
    pub value_count: usize,
    /// In row-major order.
    movable: Vec<bool>,
    /// The cells at the end of `movable` that `pop_packed_cell` has yet to return.
    packed_count: usize,
    previous_value: usize,
    blank: (usize, usize),
}

impl ValueParser {
    pub fn locate_next_value(&self) -> Cursor {
        self.header.locate_value(self.value_count)
    }

    /// Returns the next cell of a packed row, after the first.
    pub fn pop_packed_cell(&mut self) -> Option<usize> {
        self.packed_count = self.packed_count.checked_sub(1)?;
        Some(usize::from(self.movable[self.movable.len() - 1 - self.packed_count]))
    }

    /// Returns the first value in `token`.
    pub fn parse_token(
        &mut self,
        token: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, ErrorKind> {
        let cursor = self.locate_next_value();
        // A row is `m` tokens of one digit, or one packed token of `m` digits.
        let is_packed = cursor.kind == RecordKind::Row && token.len() > 1;
        if is_packed && cursor.offset == 0 && token.len() == cursor.size && is_binary(token) {
            self.movable.extend(token.bytes().map(|digit| digit == b'1'));
            self.value_count += token.len();
            self.packed_count = token.len() - 1;
            return Ok(usize::from(token.starts_with('1')));
        }
        let Some(value) = parse_number(token).filter(|value| range.contains(value) && !is_packed)
        else {
            return Err(ErrorKind::InvalidValue { cursor, range, token: token.into() });
        };
        match (cursor.kind, cursor.offset) {
            (RecordKind::Header, 0) => self.header.row_count = value,
            (RecordKind::Header, 1) => self.header.column_count = value,
            (RecordKind::Header, _) => self.header.query_count = value,
            (RecordKind::Row, _) => self.movable.push(value == 1),
            (RecordKind::Query, BLANK_COLUMN_OFFSET | START_COLUMN_OFFSET) => {
                self.validate_cell(cursor, (self.previous_value, value))?;
            }
            (RecordKind::Query, _) => self.previous_value = value,
        }
        self.value_count += 1;
        Ok(value)
    }

    /// `read_puzzle` only answers -1 for an illegal position. This names the clause that fails, as
    /// soon as its cell is complete. A test checks that both reject the same positions.
    fn validate_cell(&mut self, cursor: Cursor, cell: (usize, usize)) -> Result<(), ErrorKind> {
        let (row, column) = cell;
        let is_movable = self.movable[(row - 1) * self.header.column_count + column - 1];
        let error = match cursor.offset {
            BLANK_COLUMN_OFFSET if is_movable => {
                self.blank = cell;
                return Ok(());
            }
            BLANK_COLUMN_OFFSET => PositionError::FixedBlank,
            _ if !is_movable => PositionError::FixedStart,
            _ if cell == self.blank => PositionError::StartOnBlank,
            _ => return Ok(()),
        };
        Err(ErrorKind::IllegalPosition { query_index: cursor.index, cell, error })
    }
}

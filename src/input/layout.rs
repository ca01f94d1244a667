//! The layout rules. A line holds whole records or a part of one. In the second case, all rows, or
//! all queries, must be split in the same way. So a line with an extra or a missing value is
//! rejected at its end, before it can shift the values that follow.

use super::cursor::{Cursor, HEADER_SIZE, Header, RecordKind};
use super::error::{ErrorKind, LayoutError};

/// A line with `value_count` values, after the `start` values on earlier lines.
#[derive(Clone, Copy, Default)]
pub struct Line {
    pub number: usize,
    pub start: usize,
    pub value_count: usize,
}

/// An error, and the number of the line that has it.
pub type LineError = (usize, ErrorKind);

#[derive(Default)]
pub struct LayoutValidator {
    /// The lines that split the first record of a kind. The other records must match them.
    reference_lines: Vec<Line>,
}

impl LayoutValidator {
    /// The error may be that of an earlier line.
    pub fn validate_line(&mut self, line: Line, header: Header) -> Result<(), LineError> {
        let cursor = header.locate_value(line.start);
        let end = header.locate_value(line.start + line.value_count);
        let reference_start = line.start - cursor.index * cursor.size;
        if let Some(reference) =
            self.reference_lines.iter().rfind(|line| line.start == reference_start)
        {
            let Line { number: line_number, value_count, .. } = *reference;
            if line.value_count == value_count {
                return Ok(());
            }
            return Err(
                line.create_error(LayoutError::DiffersFromReference { line_number, value_count })
            );
        }
        // These two could begin a regular layout, but are far more often mistakes.
        if line.is_missing_last_value(cursor) || line.is_possibly_transposed(header) {
            return Err(line.create_error(LayoutError::NotOneRecord(cursor)));
        }
        let has_whole_records = cursor.offset == 0 && end.offset == 0;
        if has_whole_records {
            return Ok(());
        }
        if cursor.index == 0 && cursor.offset + line.value_count <= cursor.size {
            self.reference_lines.push(line);
            return Ok(());
        }
        Err(match self.reference_lines.last() {
            // The previous line looked like the first part of a record, but this is not its rest.
            Some(previous) if previous.value_count == cursor.offset => {
                previous.create_error(LayoutError::NotOneRecord(cursor))
            }
            _ if cursor.offset > 0 => line.create_error(LayoutError::OverrunsRecord(cursor)),
            _ if line.value_count < 2 * cursor.size => {
                line.create_error(LayoutError::NotOneRecord(cursor))
            }
            _ => line.create_error(LayoutError::EndsInsideRecord(end)),
        })
    }
}

impl Line {
    /// A single number after such a line may be an answer, and not the rest of the record.
    fn is_missing_last_value(self, cursor: Cursor) -> bool {
        cursor.kind != RecordKind::Header
            && self.value_count > 1
            && self.value_count + 1 == cursor.size
            && cursor.offset == 0
    }

    /// `m` lines of `n` cells have the correct total, but are a transposed board.
    pub fn is_possibly_transposed(
        self,
        Header { row_count: n, column_count: m, .. }: Header,
    ) -> bool {
        self.start == HEADER_SIZE && self.value_count == n && n != m && n.min(m) > 1
    }

    fn create_error(self, error: LayoutError) -> LineError {
        (self.number, ErrorKind::InvalidLayout { value_count: self.value_count, error })
    }
}

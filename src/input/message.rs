//! The text of every `ParseError`. A message is one line: the error, then its hints after
//! semicolons.

use super::cursor::{Cursor, HEADER_SIZE, QUERY_SIZE, RecordKind};
use super::error::{
    EofReason, ErrorKind, Hint, InvalidInput, LayoutError, ParseError, PositionError,
};
use super::quote::quote_text;
use super::token::parse_number;
use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

/// The maximum number of characters of the input that a message quotes.
const MAX_QUOTED_LENGTH: usize = 20;

const HEADER_FIELDS: [&str; HEADER_SIZE] = ["row count n", "column count m", "query count q"];
const QUERY_FIELDS: [&str; QUERY_SIZE] = [
    "blank's row EX",
    "blank's column EY",
    "start's row SX",
    "start's column SY",
    "target's row TX",
    "target's column TY",
];

impl Error for ParseError {}

impl Display for ParseError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            ParseError::Io(error) => error.fmt(f),
            ParseError::TooLarge { max_mib } => {
                write!(f, "the input is too large, expected at most {max_mib} MiB")
            }
            ParseError::Invalid(error) => {
                let InvalidInput { line_number, kind, hints } = &**error;
                // A layout error continues the sentence: "line 5 has 7 numbers".
                let colon = if matches!(kind, ErrorKind::InvalidLayout { .. }) { "" } else { ":" };
                write!(f, "line {line_number}{colon} {kind}")?;
                hints.iter().try_for_each(|hint| write!(f, "; {hint}"))
            }
        }
    }
}

impl Display for ErrorKind {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            ErrorKind::NulByte => {
                write!(
                    f,
                    "the input has a NUL byte; the usual cause is UTF-16, so save it as UTF-8"
                )
            }
            ErrorKind::TerminalLineTooLong { max_bytes } => write!(
                f,
                "the line reaches {max_bytes} bytes, where a terminal may truncate it; \
                 save the input and pass it as a file"
            ),
            ErrorKind::MissingValue { cursor, range, reason } => {
                let (field, expected) =
                    (format_field(*cursor), format_expected(*cursor, range, ""));
                let explanation = match reason {
                    EofReason::EmptyInput => "the input is empty",
                    EofReason::OnlyTitles => "no line begins with a number",
                    EofReason::InsideHeader | EofReason::AfterHeader { .. } => {
                        "the input ends early"
                    }
                };
                write!(f, "{field} is missing ({explanation}), expected {expected}")?;
                if let EofReason::AfterHeader { query_count } = reason {
                    write!(f, "; the header has q = {query_count}")?;
                }
                Ok(())
            }
            ErrorKind::InvalidValue { cursor, range, token } => {
                let (field, expected) =
                    (format_field(*cursor), format_expected(*cursor, range, token));
                write!(f, "{field} is {}, expected {expected}", quote_token(token))?;
                if token.contains(char::REPLACEMENT_CHARACTER) {
                    write!(f, "; save the input as UTF-8")?;
                }
                Ok(())
            }
            ErrorKind::IllegalPosition { query_index, cell: (row, column), error } => {
                let on_fixed_cell = "on a fixed cell, expected a movable one";
                let (role, problem) = match error {
                    PositionError::FixedBlank => ("blank", on_fixed_cell),
                    PositionError::FixedStart => ("start", on_fixed_cell),
                    PositionError::StartOnBlank => {
                        ("start", "on the blank, expected two different cells")
                    }
                };
                write!(f, "query {}: the {role} ({row}, {column}) is {problem}", query_index + 1)
            }
            ErrorKind::SurplusToken { token, query_count } => write!(
                f,
                "{} follows the last query; the header has q = {query_count}; this may be a second \
                 puzzle or the expected output, or q may be too small",
                quote_token(token)
            ),
            ErrorKind::InvalidLayout { value_count: 1, error } => {
                write!(f, "has 1 number, {error}")
            }
            ErrorKind::InvalidLayout { value_count, error } => {
                write!(f, "has {value_count} numbers, {error}")
            }
        }
    }
}

impl Display for LayoutError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            LayoutError::NotOneRecord(Cursor { kind, size, .. }) => match kind {
                RecordKind::Header => write!(f, "expected a header of {size}: n m q"),
                RecordKind::Row => write!(f, "expected a row of {size}"),
                RecordKind::Query => write!(f, "expected a query of {size}"),
            },
            LayoutError::DiffersFromReference { line_number, value_count } => {
                write!(f, "expected {value_count} as on line {line_number}")
            }
            LayoutError::OverrunsRecord(cursor) => {
                write!(f, "too many to end {}", format_record(cursor))
            }
            LayoutError::EndsInsideRecord(cursor) => {
                write!(f, "and ends inside {}", format_record(cursor))
            }
        }
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Hint::SwappedDimensions { line_count } => {
                write!(f, "{line_count} lines have n cells, so n and m may be swapped")
            }
            Hint::ZeroCoordinate => {
                write!(f, "a later coordinate is 0, but coordinates start at 1")
            }
            Hint::SkippedTitle { line_number, text } => {
                write!(f, "line {line_number} ({}) was skipped as a title", quote_token(text))
            }
        }
    }
}

fn format_record(Cursor { kind, index, .. }: Cursor) -> String {
    match kind {
        RecordKind::Header => "the header".into(),
        RecordKind::Row => format!("row {}", index + 1),
        RecordKind::Query => format!("query {}", index + 1),
    }
}

/// Returns the name of the value at `cursor`.
fn format_field(cursor: Cursor) -> String {
    match cursor.kind {
        RecordKind::Header => format!("header: the {}", HEADER_FIELDS[cursor.offset]),
        RecordKind::Row => format!("board: cell ({}, {})", cursor.index + 1, cursor.offset + 1),
        RecordKind::Query => {
            format!("{}: the {}", format_record(cursor), QUERY_FIELDS[cursor.offset])
        }
    }
}

fn format_expected(cursor: Cursor, range: &RangeInclusive<usize>, token: &str) -> String {
    let (min, max) = (range.start(), range.end());
    match (cursor.kind, parse_number(token)) {
        (RecordKind::Row, _) if cursor.offset == 0 && token.len() > 1 => {
            format!("0 or 1, or a whole row of {} such digits", cursor.size)
        }
        (RecordKind::Row, _) => "0 or 1".into(),
        (RecordKind::Query, Some(0)) => format!("{min} to {max} (coordinates start at 1)"),
        (_, Some(_)) => format!("{min} to {max}"),
        (_, None) => format!("a number from {min} to {max}"),
    }
}

/// A short number needs no quotes.
fn quote_token(text: &str) -> String {
    if text.len() <= MAX_QUOTED_LENGTH && text.parse::<i128>().is_ok() {
        return text.into();
    }
    quote_text(text, MAX_QUOTED_LENGTH)
}

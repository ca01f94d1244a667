//! Supplies `read_puzzle` with validated values, and selects the error and its hints.

use super::cursor::{HEADER_SIZE, RecordKind};
use super::error::{EofReason, ErrorKind, Hint, ParseError};
use super::layout::{LayoutValidator, Line, LineError};
use super::scanner::{Lexeme, Scanner};
use super::token::{begins_with_number, count_values, has_digit, is_quoted_number_list};
use super::values::ValueParser;
use crate::judge::board::Puzzle;
use crate::judge::read::read_puzzle;
use std::io::Read;
use std::ops::RangeInclusive;

/// Called at the first error, before the rest of the input is scanned for hints.
type ErrorFn<'a> = &'a dyn Fn();

pub struct Parser<'a> {
    scanner: Scanner<'a>,
    values: ValueParser,
    layout: LayoutValidator,
    /// The latest complete line that has values.
    previous_line: Line,
    has_title: bool,
    /// The latest title with a digit. Every error about a value or a line includes it.
    title_hint: Option<Hint>,
    on_error: ErrorFn<'a>,
}

/// Reads a file or a pipe to EOF.
pub fn parse_puzzle(input: &mut dyn Read) -> Result<Puzzle, ParseError> {
    let mut parser = Parser::new(input, &|| {});
    let puzzle = parser.parse_records()?;
    while parser.scanner.read_token()? {
        parser.validate_footer_token()?;
    }
    Ok(puzzle)
}

/// The interface for terminal input, which has its own rule for what follows the last query.
impl<'a> Parser<'a> {
    pub fn new(input: &'a mut dyn Read, on_error: ErrorFn<'a>) -> Parser<'a> {
        Parser {
            scanner: Scanner::new(input),
            values: ValueParser::default(),
            layout: LayoutValidator::default(),
            previous_line: Line::default(),
            has_title: false,
            title_hint: None,
            on_error,
        }
    }

    /// Stops at the end of the last record's line.
    pub fn parse_records(&mut self) -> Result<Puzzle, ParseError> {
        let puzzle = read_puzzle(&mut |min, max| self.read_value(min..=max))?;
        while self.scanner.read_lexeme()? == Lexeme::Token {
            self.validate_footer_token()?;
        }
        self.validate_line()?;
        Ok(puzzle)
    }

    /// Returns the tokens of the next line that has any, joined by spaces, or `None` at EOF.
    pub fn read_line(&mut self) -> Result<Option<String>, ParseError> {
        self.scanner.read_token()?.then(|| self.scanner.read_rest_of_line()).transpose()
    }

    /// Returns the number of values on the last record's line.
    pub fn get_last_line_value_count(&self) -> usize {
        self.previous_line.value_count
    }

    /// Returns the error for a `token` of the line that `read_line` returned last.
    pub fn create_surplus_error(&self, token: &str) -> ParseError {
        self.create_error((self.scanner.line_number(), self.describe_surplus(token)), Vec::new())
    }
}

impl Parser<'_> {
    fn read_value(&mut self, range: RangeInclusive<usize>) -> Result<usize, ParseError> {
        if let Some(cell) = self.values.pop_packed_cell() {
            return Ok(cell);
        }
        loop {
            match self.scanner.read_lexeme()? {
                Lexeme::Token
                    if self.values.value_count == 0
                        && !begins_with_number(self.scanner.token()) =>
                {
                    self.skip_title(&range)?
                }
                Lexeme::Token => {
                    return self
                        .values
                        .parse_token(self.scanner.token(), range)
                        .or_else(|kind| self.reject_token(kind));
                }
                Lexeme::LineEnd => self.validate_line()?,
                Lexeme::Eof => return Err(self.create_eof_error(range)),
            }
        }
    }

    /// `range` is that of the header's first value.
    fn skip_title(&mut self, range: &RangeInclusive<usize>) -> Result<(), ParseError> {
        let text = self.scanner.read_rest_of_line()?;
        if is_quoted_number_list(&text) {
            let (cursor, range) = (self.values.locate_next_value(), range.clone());
            let token = text.trim_matches('"').into();
            let kind = ErrorKind::InvalidValue { cursor, range, token };
            return Err(self.create_error((self.scanner.line_number(), kind), Vec::new()));
        }
        self.has_title = true;
        if has_digit(&text) {
            self.title_hint =
                Some(Hint::SkippedTitle { line_number: self.scanner.line_number(), text });
        }
        Ok(())
    }

    /// After the last query, a token with no digit is ignored.
    fn validate_footer_token(&mut self) -> Result<(), ParseError> {
        match self.scanner.token() {
            token if has_digit(token) => self.reject_token(self.describe_surplus(token)),
            _ => Ok(()),
        }
    }

    fn get_current_line(&self) -> Line {
        let start = self.previous_line.start + self.previous_line.value_count;
        Line {
            number: self.scanner.line_number(),
            start,
            value_count: self.values.value_count - start,
        }
    }

    fn validate_line(&mut self) -> Result<(), ParseError> {
        let line = self.get_current_line();
        if line.value_count == 0 {
            return Ok(());
        }
        self.previous_line = line;
        self.layout.validate_line(line, self.values.header).or_else(|error| {
            let hints = self.scan_for_hints(line, "", false)?;
            Err(self.create_error(error, hints))
        })
    }

    /// Always returns an error. An extra or a missing value shifts the rest of its line. So if the
    /// line is about one record long and has an invalid layout, that error replaces `kind`.
    /// `cold` keeps this out of the loop over the tokens.
    #[cold]
    fn reject_token<T>(&mut self, kind: ErrorKind) -> Result<T, ParseError> {
        let header = self.values.header;
        let mut line = self.get_current_line();
        let is_illegal_position = matches!(kind, ErrorKind::IllegalPosition { .. });
        let mut error = (line.number, kind);
        let cursor = header.locate_value(line.start);
        let is_surplus = cursor.kind == RecordKind::Query && cursor.index >= header.query_count;
        let has_known_size = self.values.value_count >= HEADER_SIZE && !is_surplus;
        let rest = self.scanner.read_rest_of_line()?;
        if has_known_size
            && let Some(value_count) = count_values(&rest, cursor.kind == RecordKind::Row)
        {
            line.value_count += value_count;
            if line.value_count != cursor.size && line.value_count < 2 * cursor.size {
                error = self.layout.validate_line(line, header).err().unwrap_or(error);
            }
        }
        let hints = self.scan_for_hints(line, &rest, is_illegal_position)?;
        Err(self.create_error(error, hints))
    }

    /// Scans the input after the error in `line`, starting with the `rest` of that line.
    fn scan_for_hints(
        &mut self,
        line: Line,
        rest: &str,
        is_illegal_position: bool,
    ) -> Result<Vec<Hint>, ParseError> {
        (self.on_error)();
        let header = self.values.header;
        let has_zero = |text: &str| text.split(' ').any(|token| token == "0");
        let mut has_later_zero = has_zero(rest);
        // The lines with `n` cells, if `line` is one.
        let mut line_count = 1;
        loop {
            let text = match self.read_line() {
                Ok(Some(text)) => text,
                Ok(None) => break,
                // The error in `line` comes first. A hint would need the rest of the input.
                Err(error) if error.is_line_too_long() => return Ok(Vec::new()),
                Err(error) => return Err(error),
            };
            has_later_zero |= has_zero(&text);
            line_count += usize::from(count_values(&text, true) == Some(header.row_count));
        }
        let mut hints = Vec::new();
        if line.is_possibly_transposed(header) && line_count == header.column_count {
            hints.push(Hint::SwappedDimensions { line_count });
        }
        // A 0-based input often has an illegal position before its first 0.
        if is_illegal_position && has_later_zero {
            hints.push(Hint::ZeroCoordinate);
        }
        Ok(hints)
    }

    fn describe_surplus(&self, token: &str) -> ErrorKind {
        ErrorKind::SurplusToken { token: token.into(), query_count: self.values.header.query_count }
    }

    fn create_eof_error(&self, range: RangeInclusive<usize>) -> ParseError {
        let reason = match self.values.value_count {
            0 if self.has_title => EofReason::OnlyTitles,
            0 => EofReason::EmptyInput,
            1..HEADER_SIZE => EofReason::InsideHeader,
            _ => EofReason::AfterHeader { query_count: self.values.header.query_count },
        };
        let kind =
            ErrorKind::MissingValue { cursor: self.values.locate_next_value(), range, reason };
        self.create_error((self.scanner.line_number(), kind), Vec::new())
    }

    fn create_error(&self, (line_number, kind): LineError, mut hints: Vec<Hint>) -> ParseError {
        hints.extend(self.title_hint.clone());
        ParseError::new(line_number, kind, hints)
    }
}

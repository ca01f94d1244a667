//! Terminal input has no EOF. So it is read up to the last query or the first error, and then until
//! the paste ends, if there is one. Otherwise the shell would run the remaining lines as commands.

use super::error::ParseError;
use super::line_limit::LineLimitReader;
use super::parser::Parser;
use super::timeout_reader::TimeoutReader;
use super::token::{begins_with_number, parse_number};
use crate::judge::board::Puzzle;
use std::cell::Cell;
use std::io::{self, Read};

pub fn parse_terminal_input(input: impl Read + Send + 'static) -> Result<Puzzle, ParseError> {
    let is_blocking = Cell::new(true);
    let enable_timeout = || is_blocking.set(false);
    let mut reader = TimeoutReader::new(input, &is_blocking);
    let mut limited_reader = LineLimitReader::new(&mut reader);
    let mut parser = Parser::new(&mut limited_reader, &enable_timeout);
    let result = parser.parse_records();
    enable_timeout();
    let result = result.and_then(|puzzle| {
        validate_rest_of_paste(&mut parser, puzzle.queries.len())?;
        Ok(puzzle)
    });
    // Some errors leave input unread. A failure to discard it does not change the result.
    let _ = io::copy(&mut reader, &mut io::sink());
    result
}

/// Users paste a sample together with its answers. So after the last query, only what could be more
/// queries is rejected.
fn validate_rest_of_paste(parser: &mut Parser, query_count: usize) -> Result<(), ParseError> {
    let mut first_error = None;
    let mut single_number_count = 0;
    while let Some(text) = parser.read_line()? {
        let mut tokens = text.split(' ');
        let Some(first) = tokens.next().filter(|token| begins_with_number(token)) else { continue };
        if tokens.next().is_some_and(|token| parse_number(token).is_some()) {
            return Err(parser.create_surplus_error(first));
        }
        first_error.get_or_insert_with(|| parser.create_surplus_error(first));
        single_number_count += 1;
    }
    // If the queries have one number per line, only the count distinguishes answers from queries.
    // The last answer may be absent, because a terminal delivers a line only after Enter.
    let are_answers = (single_number_count..=single_number_count + 1).contains(&query_count);
    match first_error {
        Some(error) if parser.get_last_line_value_count() == 1 && !are_answers => Err(error),
        _ => Ok(()),
    }
}

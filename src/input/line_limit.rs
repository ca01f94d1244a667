//! Rejects a terminal line that may have been truncated. Linux keeps `MAX_LINE_BYTES` of a line and
//! silently drops the rest, which can turn the last number into another valid one.

use super::error::{ErrorKind, ParseError};
use std::io::{self, Read};

/// Without the LF. A line of exactly this length cannot be distinguished from a truncated one.
const MAX_LINE_BYTES: usize = 4095;

pub struct LineLimitReader<R> {
    input: R,
    /// The current line's 1-based number, and its length so far.
    line_number: usize,
    line_bytes: usize,
}

impl<R> LineLimitReader<R> {
    pub fn new(input: R) -> LineLimitReader<R> {
        LineLimitReader { input, line_number: 1, line_bytes: 0 }
    }
}

impl<R: Read> Read for LineLimitReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let byte_count = self.input.read(buffer)?;
        for &byte in &buffer[..byte_count] {
            if byte == b'\n' {
                self.line_number += 1;
                self.line_bytes = 0;
                continue;
            }
            self.line_bytes += 1;
            if self.line_bytes == MAX_LINE_BYTES {
                let kind = ErrorKind::TerminalLineTooLong { max_bytes: MAX_LINE_BYTES };
                return Err(io::Error::other(ParseError::new(self.line_number, kind, Vec::new())));
            }
        }
        Ok(byte_count)
    }
}

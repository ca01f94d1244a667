//! Rejects a terminal line that may have been truncated. Linux keeps `MAX_LINE_BYTES` of a line and
//! silently drops the rest, which can turn the last number into another valid one.

use super::error::{ErrorKind, ParseError};
use std::io::{self, BufRead, BufReader, Read};

/// Without the LF. A line of exactly this length cannot be distinguished from a truncated one.
const MAX_LINE_BYTES: usize = 4095;

pub struct LineLimitReader<R> {
    input: BufReader<R>,
    /// The current line's 1-based number, and its length so far.
    line_number: usize,
    line_bytes: usize,
}

impl<R: Read> LineLimitReader<R> {
    pub fn new(input: R) -> LineLimitReader<R> {
        LineLimitReader { input: BufReader::new(input), line_number: 1, line_bytes: 0 }
    }
}

impl<R: Read> Read for LineLimitReader<R> {
    /// Returns at most one line, so that the earlier lines are parsed before a long one fails.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut lines = self.input.fill_buf()?.split_inclusive(|&byte| byte == b'\n');
        let byte_count = lines.next().unwrap_or_default().read(buffer)?;
        self.input.consume(byte_count);
        let has_line_end = buffer[..byte_count].ends_with(b"\n");
        self.line_bytes += byte_count - usize::from(has_line_end);
        if self.line_bytes >= MAX_LINE_BYTES {
            let kind = ErrorKind::TerminalLineTooLong { max_bytes: MAX_LINE_BYTES };
            return Err(io::Error::other(ParseError::new(self.line_number, kind, Vec::new())));
        }
        if has_line_end {
            self.line_number += 1;
            self.line_bytes = 0;
        }
        Ok(byte_count)
    }
}

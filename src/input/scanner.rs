//! A streaming tokenizer. It holds one chunk of the input, so its memory is bounded for any line
//! length.

use super::error::{ErrorKind, ParseError};
use super::token::{is_quoted_field, normalize_text, truncate_token};
use std::io::{self, BufRead, BufReader, Read, Take};
use std::ops::Range;

const MAX_INPUT_MIB: u64 = 64;
const MAX_CONTINUATION_BYTES: usize = char::MAX_LEN_UTF8 - 1;
/// Longer than a line of one record.
const MAX_LINE_TEXT_BYTES: usize = 4096;

/// Every line has a `LineEnd`, even a last line with no LF.
#[derive(Clone, Copy, PartialEq)]
pub enum Lexeme {
    Token,
    LineEnd,
    Eof,
}

pub struct Scanner<'a> {
    input: BufReader<Take<&'a mut dyn Read>>,
    is_at_eof: bool,
    /// Normalized text that ends with a separator. The incomplete token after it is pending.
    chunk: String,
    pending_token: String,
    /// The index in `chunk` at which scanning continues, and the number of LFs before it in the
    /// input.
    offset: usize,
    line_end_count: usize,
    /// The latest token's range in `chunk`, and its 1-based line.
    token_range: Range<usize>,
    line_number: usize,
}

impl Scanner<'_> {
    pub fn new(input: &mut dyn Read) -> Scanner<'_> {
        Scanner {
            input: BufReader::new(input.take((MAX_INPUT_MIB << 20) + 1)),
            is_at_eof: false,
            chunk: String::new(),
            pending_token: String::new(),
            offset: 0,
            line_end_count: 0,
            token_range: 0..0,
            line_number: 1,
        }
    }

    /// Requires that the latest lexeme is a `Token`.
    pub fn token(&self) -> &str {
        &self.chunk[self.token_range.clone()]
    }

    /// Returns the line of the latest token, or 1 if there was none.
    pub fn line_number(&self) -> usize {
        self.line_number
    }

    /// It never reads beyond a `LineEnd` before returning it, so a terminal does not block there.
    /// Inlined because it runs once for each token.
    #[inline(always)]
    pub fn read_lexeme(&mut self) -> Result<Lexeme, ParseError> {
        loop {
            let rest = &self.chunk.as_bytes()[self.offset..];
            match rest.first() {
                None if self.is_at_eof => return Ok(Lexeme::Eof),
                None => self.read_chunk()?,
                Some(b' ') => self.offset += 1,
                Some(b'\n') => {
                    self.offset += 1;
                    self.line_end_count += 1;
                    return Ok(Lexeme::LineEnd);
                }
                Some(_) => {
                    let length =
                        rest.iter().take_while(|byte| !matches!(byte, b' ' | b'\n')).count();
                    let quote_length = usize::from(is_quoted_field(&rest[..length]));
                    self.token_range =
                        self.offset + quote_length..self.offset + length - quote_length;
                    self.offset += length;
                    // An empty quoted field is skipped, as an empty unquoted one is.
                    if !self.token_range.is_empty() {
                        self.line_number = self.line_end_count + 1;
                        return Ok(Lexeme::Token);
                    }
                }
            }
        }
    }

    /// Skips line ends. Returns `false` at EOF.
    pub fn read_token(&mut self) -> Result<bool, ParseError> {
        loop {
            match self.read_lexeme()? {
                Lexeme::LineEnd => {}
                lexeme => return Ok(lexeme == Lexeme::Token),
            }
        }
    }

    /// Returns the latest token and the others on its line, joined by spaces. A very long line is
    /// consumed, but its text is truncated.
    pub fn read_rest_of_line(&mut self) -> Result<String, ParseError> {
        let mut text = self.token().to_string();
        while self.read_lexeme()? == Lexeme::Token {
            if text.len() < MAX_LINE_TEXT_BYTES {
                text = text + " " + self.token();
            }
        }
        Ok(text)
    }

    fn read_chunk(&mut self) -> Result<(), ParseError> {
        let mut bytes = self.read_bytes()?;
        if self.input.get_ref().limit() == 0 {
            return Err(ParseError::TooLarge { max_mib: MAX_INPUT_MIB });
        }
        if bytes.is_empty() {
            // EOF ends the last line, and so completes the pending token.
            self.is_at_eof = true;
            bytes.push(b'\n');
        }
        self.chunk = truncate_token(&self.pending_token) + &normalize_text(bytes);
        // UTF-16 has a NUL byte beside each digit and line end, and would otherwise be misread.
        if let Some((prefix, _)) = self.chunk.split_once('\0') {
            let line_number = self.line_end_count + prefix.split('\n').count();
            return Err(ParseError::new(line_number, ErrorKind::NulByte, Vec::new()));
        }
        let last_separator = self.chunk.rfind([' ', '\n']);
        self.pending_token = self.chunk.split_off(last_separator.map_or(0, |index| index + 1));
        self.offset = 0;
        Ok(())
    }

    /// Returns the available bytes, extended so that no character and no CRLF is split.
    fn read_bytes(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = self.input.fill_buf()?.to_vec();
        self.input.consume(bytes.len());
        let max_length = bytes.len() + MAX_CONTINUATION_BYTES;
        while bytes.len() < max_length && bytes.last().is_some_and(|&last| last != b'\n') {
            let [byte @ (b'\n' | 0x80..=0xbf), ..] = *self.input.fill_buf()? else { break };
            bytes.push(byte);
            self.input.consume(1);
        }
        Ok(bytes)
    }
}

//! Text normalization, and predicates on tokens.

/// Longer than any packed row. A token that reaches this length is not a number.
const MAX_TOKEN_LENGTH: usize = 1024;
/// Above every limit. A number saturates near it, so that it cannot overflow.
const SATURATION_VALUE: usize = 100_000_000;

/// Decodes `bytes`, and replaces each kind of digit, separator and line end with its ASCII digit,
/// a space or LF.
pub fn normalize_text(bytes: Vec<u8>) -> String {
    let mut text = String::from_utf8_lossy_owned(bytes);
    // `contains` is much cheaper than a `replace` that finds nothing.
    if text.contains('\r') {
        text = text.replace("\r\n", "\n");
    }
    // Nearly every input is normalized by now. Unlike `all`, `fold` vectorizes.
    let is_normalized = |byte: u8| matches!(byte, b'0'..=b'9' | b' ' | b'\n');
    if text.bytes().fold(true, |result, byte| result & is_normalized(byte)) {
        return text;
    }
    text.chars().map(normalize_char).collect()
}

fn normalize_char(c: char) -> char {
    match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // The last three are a zero-width space, a byte order mark and Ctrl-Z.
        ',' | ';' | '，' | '；' | '\u{200b}' | '\u{feff}' | '\u{1a}' => ' ',
        // A Chinese input method produces full-width digits.
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Keeps what determines the meaning of a very long token: its prefix, and one later digit if it
/// has any.
pub fn truncate_token(token: &str) -> String {
    let mut chars = token.chars();
    let mut prefix: String = chars.by_ref().take(MAX_TOKEN_LENGTH).collect();
    prefix.extend(chars.find(char::is_ascii_digit));
    prefix
}

/// Returns `true` for a CSV field in double quotes, with no quote inside it.
pub fn is_quoted_field(token: &[u8]) -> bool {
    matches!(token, [b'"', content @ .., b'"'] if !content.contains(&b'"'))
}

/// Returns `true` for numbers with a separator inside their quotes, such as `"3 4 2"` or `"3,0"`.
/// Each token of those has only one quote, which therefore remains.
pub fn is_quoted_number_list(text: &str) -> bool {
    let is_numeric = |c: char| c.is_ascii_digit() || "\" .+-".contains(c);
    text.starts_with('"') && has_digit(text) && text.chars().all(is_numeric)
}

/// Returns `None` unless `token` is all digits.
pub fn parse_number(token: &str) -> Option<usize> {
    let mut value = 0;
    for byte in token.bytes() {
        let digit = char::from(byte).to_digit(10)?;
        value = SATURATION_VALUE.min(value) * 10 + digit as usize;
    }
    (1..MAX_TOKEN_LENGTH).contains(&token.len()).then_some(value)
}

/// Returns `None` if a token of `text` is not a number. In the board, each token must be binary,
/// and counts as one value for each digit.
pub fn count_values(text: &str, is_in_board: bool) -> Option<usize> {
    let count_token = |token: &str| match is_in_board {
        true => is_binary(token).then_some(token.len()),
        false => parse_number(token).map(|_| 1),
    };
    text.split(' ').map(count_token).sum()
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn begins_with_number(text: &str) -> bool {
    text.trim_prefix(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
}

pub fn is_binary(token: &str) -> bool {
    token.bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

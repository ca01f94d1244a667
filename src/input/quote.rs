//! Untrusted text in messages: truncated, and with its control characters escaped.

/// Returns the first `max_length` characters of `text`, and `...` if it has more.
pub fn escape_text(text: &str, max_length: usize) -> String {
    let (prefix, ellipsis) = escape_prefix(text, max_length);
    format!("{prefix}{ellipsis}")
}

/// Like `escape_text`, with the characters of `text` in double quotes.
pub fn quote_text(text: &str, max_length: usize) -> String {
    let (prefix, ellipsis) = escape_prefix(text, max_length);
    format!("\"{prefix}\"{ellipsis}")
}

/// Backslashes are not escaped, so that a Windows path appears as it was typed.
fn escape_prefix(text: &str, max_length: usize) -> (String, &'static str) {
    let escape_char = |c: char| match c {
        ' '..='~' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let prefix = text.chars().take(max_length).map(escape_char).collect();
    (prefix, if text.chars().nth(max_length).is_some() { "..." } else { "" })
}

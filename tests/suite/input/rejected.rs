//! Invalid input, and the message for each error.

use super::fixtures::{BOARD, SURPLUS_HINT, assert_rejected, build_input_with_query};
use crate::support::library;
use crate::support::process::{expect_failure, run_binary};
use crate::support::samples::SAMPLE;
use huarongdao::ParseError;
use std::error::Error;
use std::io::Read;

const NUL_MESSAGE: &str =
    "the input has a NUL byte; the usual cause is UTF-16, so save it as UTF-8";

/// A pipe may deliver any number of bytes at a time. The message quotes the 4-byte character, so
/// it shows whether that was decoded whole.
#[test]
fn joins_reads_that_split_character_number_or_crlf() {
    let text = format!(
        "标题\r\n{}",
        build_input_with_query("1 2 2 2 3 12😀").replace(' ', "\u{3000}").replace('\n', "\r\n")
    );
    for split_index in 0..text.len() {
        let (head, tail) = text.as_bytes().split_at(split_index);
        let message =
            huarongdao::parse_puzzle(&mut head.chain(tail)).err().map(|error| error.to_string());
        assert_eq!(
            message.unwrap(),
            "line 7: query 2: the target's column TY is \"12😀\", expected a number from 1 to 4"
        );
    }
}

#[test]
fn rejects_premature_eof() {
    for empty in ["", " \n", "\u{feff}"] {
        assert_rejected(
            empty,
            "line 1: header: the row count n is missing (the input is empty), expected a number from 1 to 300",
        );
    }
    assert_rejected(
        "Title\n3",
        "line 2: header: the column count m is missing (the input ends early), expected a number from 1 to 300",
    );
    assert_rejected(
        "Title\n",
        "line 1: header: the row count n is missing (no line begins with a number), expected a number from 1 to 300",
    );
    assert_rejected(
        "3 4 2\n0 1 1 1\n",
        "line 2: board: cell (2, 1) is missing (the input ends early), expected 0 or 1; the header has q = 2",
    );
    assert_rejected(
        build_input_with_query("1 2 2 2 3").replace('\n', " "),
        "line 1 has 26 numbers, and ends inside query 2",
    );
    assert_rejected(
        build_input_with_query("1 2 2 2 3").replace(' ', "\n"),
        "line 26: query 2: the target's column TY is missing (the input ends early), expected a number from 1 to 4; the header has q = 2",
    );
}

#[test]
fn rejects_values_after_last_query() {
    for (surplus, actual) in [
        ("2\n-1", "2"),
        ("2 2 1\n1 1\n1 1\n1 1 2 2 2 1", "2"),
        ("3 2 1 2 1 3", "3"),
        ("输出 #1", "\"#1\""),
    ] {
        assert_rejected(
            format!("{SAMPLE}```\n{surplus}\n"),
            &format!(
                "line 8: {actual} follows the last query; the header has q = 2; {SURPLUS_HINT}"
            ),
        );
    }
    assert_rejected(
        SAMPLE.replacen('2', "1", 1),
        &format!("line 6: 1 follows the last query; the header has q = 1; {SURPLUS_HINT}"),
    );
}

#[test]
fn rejects_tokens_that_are_not_numbers_in_range() {
    for (token, actual, expected) in [
        ("5", "5", "1 to 4"),
        ("0", "0", "1 to 4 (coordinates start at 1)"),
        ("4294967298", "4294967298", "1 to 4"),
        ("18446744073709551618", "18446744073709551618", "1 to 4"),
        ("-2", "-2", "a number from 1 to 4"),
        ("2.0", r#""2.0""#, "a number from 1 to 4"),
        ("2x", r#""2x""#, "a number from 1 to 4"),
        ("１２", "12", "1 to 4"),
        ("②", r#""②""#, "a number from 1 to 4"),
        ("\x1b[2J\u{202e}", r#""\u{1b}[2J\u{202e}""#, "a number from 1 to 4"),
        (&"长".repeat(999), &format!("\"{}\"...", "长".repeat(20)), "a number from 1 to 4"),
    ] {
        assert_rejected(
            build_input_with_query(&format!("1 2 2 2 3 {token}")),
            &format!("line 6: query 2: the target's column TY is {actual}, expected {expected}"),
        );
    }
    assert_rejected(
        build_input_with_query("4 2 2 2 3 2"),
        "line 6: query 2: the blank's row EX is 4, expected 1 to 3",
    );
}

#[test]
fn names_skipped_title_with_digits() {
    let message = "line 2: header: the row count n is 0, expected 1 to 300";
    for header in ["e 4 2", "Input: 3 4 2", "n=3 m=4 q=2"] {
        let hint = format!("line 1 (\"{header}\") was skipped as a title");
        assert_rejected(SAMPLE.replacen("3 4 2", header, 1), &format!("{message}; {hint}"));
    }
    assert_rejected(SAMPLE.replacen("3 4 2", "Input:", 1), message);
    assert_rejected(
        "Test 7\nz 2 1\n```\n1 1\n1 1\n1 1 1 2 2 2\n",
        "line 4 has 2 numbers, expected a header of 3: n m q; line 2 (\"z 2 1\") was skipped as a title",
    );
}

#[test]
fn counts_lines_with_every_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let input =
            format!("# title\n\n{}", build_input_with_query("1 2 9 2 3 2")).replace('\n', end);
        assert_rejected(input, "line 8: query 2: the start's row SX is 9, expected 1 to 3");
    }
}

#[test]
fn rejects_cells_other_than_0_and_1() {
    assert_rejected("2 2 0\n1 1\n1 2", "line 3: board: cell (2, 2) is 2, expected 0 or 1");
    assert_rejected("2 3 0\n1 11\n111", "line 2: board: cell (1, 2) is 11, expected 0 or 1");
    assert_rejected("2 3 0\n111\n11", "line 3 has 2 numbers, expected a row of 3");
    for row in ["12", "121"] {
        assert_rejected(
            format!("2 3 0\n111\n{row}"),
            &format!(
                "line 3: board: cell (2, 1) is {row}, expected 0 or 1, or a whole row of 3 such digits"
            ),
        );
    }
}

#[test]
fn rejects_illegal_positions() {
    assert_rejected(
        build_input_with_query("1 1 2 2 3 2"),
        "line 6: query 2: the blank (1, 1) is on a fixed cell, expected a movable one",
    );
    assert_rejected(
        build_input_with_query("1 2 2 4 3 2"),
        "line 6: query 2: the start (2, 4) is on a fixed cell, expected a movable one",
    );
    assert_rejected(
        build_input_with_query("2 2 2 2 3 2"),
        "line 6: query 2: the start (2, 2) is on the blank, expected two different cells",
    );
    assert_rejected(
        format!("3 4 2\n{BOARD}2 1 1 2 1 1\n0 1 1 1 2 1\n"),
        "line 5: query 1: the blank (2, 1) is on a fixed cell, expected a movable one; a later coordinate is 0, but coordinates start at 1",
    );
}

#[test]
fn rejects_other_encodings() {
    let encode_utf16 = |text: &str, to_bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()
    };
    let with_bom = format!("\u{feff}{SAMPLE}");
    let with_title = format!("\u{feff}样例\n{SAMPLE}");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in [SAMPLE, &with_bom, &with_title] {
            let message = expect_failure(run_binary(&[], encode_utf16(text, to_bytes)), 1);
            assert!(message.ends_with(&format!(": {NUL_MESSAGE}\n")), "{message}");
        }
    }
    // A full-width space in GBK.
    assert_rejected(
        b"3\xa1\xa14 2",
        "line 1: header: the row count n is \"3\u{fffd}\u{fffd}4\", expected a number from 1 to 300; save the input as UTF-8",
    );
}

#[test]
fn names_line_of_nul_byte() {
    assert_rejected(SAMPLE.replacen("0 1 0 0", "0 1\0 0 0", 1), &format!("line 4: {NUL_MESSAGE}"));
    // The NUL byte is in a later chunk.
    assert_rejected(
        format!("{}{SAMPLE}\0", "\n".repeat(20_000)),
        &format!("line 20007: {NUL_MESSAGE}"),
    );
}

#[test]
fn hints_at_zero_coordinate_on_same_line() {
    assert_rejected(
        build_input_with_query("1 1 2 2 0 2"),
        "line 6: query 2: the blank (1, 1) is on a fixed cell, expected a movable one; \
         a later coordinate is 0, but coordinates start at 1",
    );
    assert_rejected(
        build_input_with_query("1 9 2 2 0 2"),
        "line 6: query 2: the blank's column EY is 9, expected 1 to 4",
    );
}

#[test]
fn rejects_quotes_that_do_not_enclose_one_number() {
    for token in [r#""2"#, r#"2""#, r#""2""3""#, "\""] {
        assert_rejected(
            build_input_with_query(&format!("1 2 2 2 3 {token}")),
            &format!(
                "line 6: query 2: the target's column TY is \"{token}\", expected a number from 1 to 4"
            ),
        );
    }
    assert_rejected(
        build_input_with_query(r#"1,2,2,"",3,2"#),
        "line 6 has 5 numbers, expected a query of 6",
    );
}

#[test]
fn gives_same_message_with_and_without_quotes() {
    let quote_fields = |text: &str| -> String {
        text.lines().map(|line| format!("\"{}\"\n", line.replace(' ', "\",\""))).collect()
    };
    for field in ["3.0", "-1", "+3", "3x", "x", "301"] {
        for text in [
            format!("{field} 4.0 2.0\n{BOARD}"),
            format!("3 4 2\n0 {field} 1 1\n"),
            build_input_with_query(&format!("1 2 2 2 3 {field}")),
        ] {
            let message = library::parse_bytes(text.as_bytes()).err().unwrap();
            assert_rejected(quote_fields(&text), &message);
        }
    }
    assert_rejected(
        format!("\"3.0\",\"4.0\",\"2.0\"\n{BOARD}"),
        "line 1: header: the row count n is \"3.0\", expected a number from 1 to 300",
    );
}

#[test]
fn rejects_header_with_separator_inside_quotes() {
    assert_rejected(
        format!("\"3 4 2\"\n{BOARD}"),
        "line 1: header: the row count n is \"3 4 2\", expected a number from 1 to 300",
    );
    let message =
        library::parse_bytes(format!("\"3,0\";\"4,0\"\n{BOARD}").as_bytes()).err().unwrap();
    assert!(message.starts_with("line 1: header: "), "{message}");
}

#[test]
fn returns_typed_errors() {
    let error = huarongdao::parse_puzzle(&mut &b"\n3 400 2"[..]).err().unwrap();
    assert!(matches!(&error, ParseError::Invalid(details) if details.line_number == 2));
    let error: Box<dyn Error> = error.into();
    assert_eq!(error.to_string(), "line 2: header: the column count m is 400, expected 1 to 300");
}

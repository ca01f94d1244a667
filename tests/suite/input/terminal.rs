//! Terminal input is accepted or rejected without waiting for EOF. `.ci/run` tests a real terminal.

use super::fixtures::{SURPLUS_HINT, solve_pasted, solve_terminal_input};
use crate::support::library;
use crate::support::samples::{SAMPLE, SAMPLE_ANSWERS};
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

#[test]
fn answers_after_last_query_without_eof() {
    for text in [
        SAMPLE.to_string(),
        SAMPLE.replace('\n', " \r\n"),
        SAMPLE.replace(' ', "\n"),
        SAMPLE.replace('\n', " ") + "*/\n",
        SAMPLE.replacen("3 4 2", "样例\n\n3 4\n2", 1),
        SAMPLE.replace("0 1 1 1", "0111").replace(" 1 2 2 2\n1 2 2 2 ", "\n1 2\n2 2\n1 2\n2 2\n"),
    ] {
        assert_eq!(solve_pasted(&text).as_deref(), Ok(SAMPLE_ANSWERS), "{text:?}");
    }
    assert_eq!(solve_pasted("1 1 0\n1\n").as_deref(), Ok(""));
}

#[test]
fn reports_invalid_line_without_blocking() {
    let board = "2 3 2\n1 1 1\n1 1 0\n";
    for (text, message) in [
        ("3 400 2\n", "line 1: header: the column count m is 400, expected 1 to 300"),
        ("3 4 2 1\n", "line 1 has 4 numbers, expected a header of 3: n m q"),
        ("3 4 2\n0 1 2 1\n", "line 2: board: cell (1, 3) is 2, expected 0 or 1"),
        ("3 4 2\n0 1 1 1 1\n", "line 2 has 5 numbers, expected a row of 4"),
        ("3 3 2\n0 1 1\n0 1\n", "line 3 has 2 numbers, expected a row of 3"),
        ("3 2 1\n1 1 1\n", "line 2 has 3 numbers, expected a row of 2"),
        (
            "4 2 1\n1 1 1 1\n1 1 1 1\n",
            "line 2 has 4 numbers, expected a row of 2; 2 lines have n cells, so n and m may be swapped",
        ),
        (&format!("{board}1 1 1 2 2\n"), "line 4 has 5 numbers, expected a query of 6"),
        (
            &format!("{board}1 1 1 2 2 2\n1 1 1 2 2 2 1\n"),
            "line 5 has 7 numbers, expected a query of 6",
        ),
        (
            &format!("{board}2 3 1 2 2 2\n"),
            "line 4: query 1: the blank (2, 3) is on a fixed cell, expected a movable one",
        ),
    ] {
        assert_eq!(solve_pasted(text), Err(message.into()));
    }
}

#[test]
fn accepts_paste_that_ends_with_answers() {
    for input in [SAMPLE.to_string(), SAMPLE.replace(' ', "\n")] {
        for rest in ["2\n-1\n", "\n输出 #1\n2\n-1\n说明 1 2\n", "2\n"] {
            assert_eq!(
                solve_pasted(&format!("{input}{rest}")).as_deref(),
                Ok(SAMPLE_ANSWERS),
                "{rest}"
            );
        }
    }
    // Lines with one number cannot be queries here, so their count does not matter.
    assert_eq!(solve_pasted(&format!("{SAMPLE}2\n-1\n7\n")).as_deref(), Ok(SAMPLE_ANSWERS));
}

#[test]
fn rejects_surplus_queries_like_file() {
    let duplicated = SAMPLE.replace("3 2 1 2 2 2\n", &"3 2 1 2 2 2\n".repeat(2));
    let second_puzzle = format!("{SAMPLE}\n{SAMPLE}");
    for text in [duplicated.replace(' ', "\n"), duplicated, second_puzzle] {
        let message = solve_pasted(&text).unwrap_err();
        assert!(message.contains(" follows the last query"), "{message}");
        assert_eq!(library::parse_bytes(text.as_bytes()).err(), Some(message));
    }
}

#[test]
fn names_skipped_title_in_surplus_error_like_file() {
    let text = format!("Test 7\n{SAMPLE}1 2 2 2 3 2\n");
    let message = solve_pasted(&text).unwrap_err();
    assert!(
        message.ends_with(&format!("{SURPLUS_HINT}; line 1 (\"Test 7\") was skipped as a title")),
        "{message}"
    );
    assert_eq!(library::parse_bytes(text.as_bytes()).err(), Some(message));
}

#[test]
fn rejects_line_that_terminal_may_have_truncated() {
    let pad_last_line =
        |length: usize| SAMPLE.replace("1 2 2 2 3 2", &format!("{:>length$}", "1 2 2 2 3 2"));
    assert_eq!(solve_pasted(&pad_last_line(4094)).as_deref(), Ok(SAMPLE_ANSWERS));
    for length in [4095, 9000] {
        assert_eq!(
            solve_pasted(&pad_last_line(length)).unwrap_err(),
            "line 6: the line reaches 4095 bytes, where a terminal may truncate it; save the input and pass it as a file"
        );
        assert_eq!(library::solve_input(&pad_last_line(length)), SAMPLE_ANSWERS);
    }
}

#[test]
fn reports_error_before_truncated_line() {
    for text in ["3 400 2\n", "3 4 2\n0 1 1\n", "1 2 1\n1 1\n1 1 1 1 1 2\n"] {
        let expected = library::parse_bytes(text.as_bytes()).err();
        for gap in ["", "more\n"] {
            assert_eq!(solve_pasted(&format!("{text}{gap}{:>4095}\n", 1)).err(), expected);
        }
    }
}

/// Returns the `lines` that it receives, reports each to `consumed`, and blocks like a terminal.
struct ChannelReader {
    lines: Receiver<&'static str>,
    consumed: Sender<&'static str>,
}

impl Read for ChannelReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Ok(line) = self.lines.recv() else { return Ok(0) };
        self.consumed.send(line).unwrap();
        line.as_bytes().read(buffer)
    }
}

#[test]
fn discards_rest_of_paste_without_eof() {
    let solve_lines = |paste: &[&'static str]| {
        let (sender, lines) = mpsc::channel();
        let (consumed, discarded) = mpsc::channel();
        for line in paste {
            sender.send(*line).unwrap();
        }
        let result = solve_terminal_input(ChannelReader { lines, consumed });
        assert_eq!(discarded.try_iter().collect::<Vec<_>>(), paste);
        result
    };
    assert_eq!(solve_lines(&[SAMPLE, "输出 #1\n", "2\n", "-1\n"]).unwrap(), SAMPLE_ANSWERS);
    let more = ["more\n"; 9];
    assert!(
        solve_lines(&[&[SAMPLE, "1 2 3\n"], &more[..]].concat()).unwrap_err().contains("follows")
    );
    assert!(solve_lines(&[&["3\0\n"], &more[..]].concat()).unwrap_err().contains("UTF-16"));
    let long_line = format!("{}\n", "1".repeat(4095)).leak();
    assert!(solve_lines(&[&[&*long_line], &more[..]].concat()).unwrap_err().contains("4095 bytes"));
}

#[test]
fn blocks_beyond_idle_timeout_before_last_query() {
    let (sender, lines) = mpsc::channel();
    let (consumed, _discarded) = mpsc::channel();
    let reader =
        thread::spawn(move || huarongdao::parse_terminal_input(ChannelReader { lines, consumed }));
    // Longer than `IDLE_TIMEOUT`.
    thread::sleep(Duration::from_millis(250));
    sender.send(SAMPLE).unwrap();
    assert_eq!(library::solve_puzzle(&reader.join().unwrap().unwrap()), SAMPLE_ANSWERS);
}

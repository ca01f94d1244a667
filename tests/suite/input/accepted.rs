//! Forms that give the answers of the normalized input.

use super::fixtures::BOARD;
use crate::support::library;
use crate::support::process::{expect_success, run_binary};
use crate::support::rng::Rng;
use crate::support::samples::{SAMPLE, SAMPLE_ANSWERS};
use std::io::Read;

const TITLES: [&str; 11] = [
    "",
    "# 3 4 2",
    "Sample input 1",
    "  样例输入 #1",
    "Пример 1",
    "【测试一】",
    "```text",
    "/*",
    "-----",
    "== 1 ==",
    "①",
];

const SEPARATORS: [&str; 12] =
    [" ", "  ", "\t", ",", ", ", ";", "，", "；", "\u{a0}", "\u{3000}", "\u{2009}", "\u{200b}"];

fn to_full_width(digits: &str) -> String {
    digits.chars().map(|c| char::from_u32('０' as u32 + c.to_digit(10).unwrap()).unwrap()).collect()
}

#[test]
fn accepts_every_combination_of_supported_forms() {
    let mut rng = Rng(1);
    for _ in 0..3000 {
        let end = rng.choose(&["\n", "\r\n", "\r", "\u{85}", "\u{2028}", " \n\n\t"]);
        let mut text = rng.choose(&["", "\u{feff}"]).to_string();
        for _ in 0..rng.next_below(3) {
            text += rng.choose(&TITLES);
            text += end;
        }
        // The layout is valid: for each kind, a record has its own lines or shares one.
        let [header, row, query] = [(); 3].map(|_| rng.next_bool(15));
        let has_splits = header || row || query;
        for (line_index, line) in SAMPLE.lines().enumerate() {
            let is_split = [header, row, row, row, query, query][line_index];
            let is_packed = (1..=3).contains(&line_index) && rng.next_bool(30);
            let separator = if is_packed { "" } else { rng.choose(&SEPARATORS) };
            let mut tokens = Vec::new();
            for token in line.split(' ') {
                tokens.push(if rng.next_bool(10) {
                    to_full_width(token)
                } else {
                    token.to_string()
                });
            }
            text += &tokens.join(if is_split { end } else { separator });
            let ends = if line_index < 5 { [end, end, " ", ","] } else { [end, end, "", ""] };
            text += if has_splits { end } else { rng.choose(&ends) };
        }
        text += &rng.choose(&["", "\n```", "\n*/\n", "\n\n结束 end", " //"]).replace('\n', end);
        text += rng.choose(&["", "\x1a", "\x1a\r\n"]);
        assert_eq!(library::solve_input(&text), SAMPLE_ANSWERS, "{text:?}");
    }
}

#[test]
fn accepts_packed_rows_of_300_cells() {
    let rows = format!("{}\n{}0\n", "1".repeat(300), "1".repeat(299));
    let input = format!("2 300 2\n{rows}1 1 1 299 1 300\n1 1 1 299 2 299\n");
    // The blank cannot pass the piece, because (2, 300) is fixed. It needs 299 moves to (2, 299).
    assert_eq!(expect_success(run_binary(&[], &input)), "-1\n300\n");
    let wide: String = rows.lines().map(|row| to_full_width(row) + "\n").collect();
    assert_eq!(library::solve_input(&input.replace(&rows, &wide)), "-1\n300\n");
}

#[test]
fn accepts_csv_with_quoted_fields() {
    let quote_line = |line: &str| format!("\"{}\"\r\n", line.replace(' ', "\",\""));
    let quoted: String = SAMPLE.lines().map(quote_line).collect();
    // A spreadsheet pads short rows with empty fields.
    let padded =
        format!("\"Sample 1\",\"\"\r\n\"\",\"\"\r\n{}", quoted.replace("\r\n", ",\"\",\"\"\r\n"));
    let packed = quoted.replacen(r#""0","1","1","1""#, r#""0111""#, 1);
    for text in [&quoted, &padded, &packed, &format!("\"2013 NOIP\"\n{SAMPLE}")] {
        for split_index in 0..text.len() {
            let (head, tail) = text.as_bytes().split_at(split_index);
            let puzzle = huarongdao::parse_puzzle(&mut head.chain(tail)).unwrap();
            assert_eq!(library::solve_puzzle(&puzzle), SAMPLE_ANSWERS);
        }
    }
}

#[test]
fn accepts_gbk_title_and_footer() {
    let input = [b"\xd1\xf9\xc0\xfd 1\r\n", SAMPLE.as_bytes(), b"\xbd\xe1\xca\xf8"].concat();
    assert_eq!(expect_success(run_binary(&[], input)), SAMPLE_ANSWERS);
}

#[test]
fn prints_nothing_for_zero_queries() {
    assert_eq!(expect_success(run_binary(&[], format!("3 4 0\n{BOARD}"))), "");
    assert_eq!(expect_success(run_binary(&["--moves"], "1 1 0 0")), "");
}

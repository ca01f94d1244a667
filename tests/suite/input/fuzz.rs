//! Differential fuzzing against the reference parser.

use crate::support::boards::GENERATORS;
use crate::support::case::Case;
use crate::support::rng::Rng;
use crate::support::{brute_force, library};

fn mutate_bytes(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let index = rng.next_below(bytes.len().max(1));
    let byte = if rng.next_bool(90) {
        rng.choose(b"0011122349  \n\r\t,;#-+x\x1a")
    } else {
        rng.next_below(256) as u8
    };
    match rng.next_below(10) {
        0 => bytes.truncate(index),
        1..=3 => bytes.insert(index, byte),
        _ if bytes.is_empty() => {}
        4..=6 => drop(bytes.remove(index)),
        _ => bytes[index] = byte,
    }
}

#[test]
fn matches_reference_parser_on_mutated_input() {
    let mut rng = Rng(2);
    let mut accepted_count = 0;
    for _ in 0..30_000 {
        let grid =
            rng.choose(&GENERATORS).1(1 + rng.next_below(5), 1 + rng.next_below(5), &mut rng);
        let mut bytes =
            Case::with_random_queries(grid, rng.next_below(4), &mut rng).to_text().into_bytes();
        for _ in 0..=rng.next_below(3) {
            mutate_bytes(&mut bytes, &mut rng);
        }
        let text = String::from_utf8_lossy(&bytes);
        match (
            library::parse_bytes(&bytes).map(|puzzle| library::solve_puzzle(&puzzle)),
            Case::parse(&text),
        ) {
            (Ok(output), Some(case)) => {
                assert_eq!(output, brute_force::solve_case(&case), "{text:?}");
                accepted_count += 1;
            }
            (Err(message), None) => {
                assert!(
                    message.starts_with("line ") && !message.contains(char::is_control),
                    "{message:?}"
                );
            }
            (result, case) => {
                panic!("{text:?} gives {result:?}, but the reference parser gives {case:?}")
            }
        }
    }
    assert!((1000..29_000).contains(&accepted_count), "{accepted_count}");
}

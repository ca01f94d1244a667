//! Fixtures of the parser's tests.

use crate::support::library;
use crate::support::process::{expect_failure, run_binary};
use std::io::{self, Cursor, Read};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

const TEST_TIMEOUT: Duration = Duration::from_secs(20);
pub const SURPLUS_HINT: &str =
    "this may be a second puzzle or the expected output, or q may be too small";
pub const BOARD: &str = "0 1 1 1\n0 1 1 0\n0 1 0 0\n";

#[track_caller]
pub fn assert_rejected(input: impl AsRef<[u8]>, expected_message: &str) {
    assert_eq!(
        expect_failure(run_binary(&[], input), 1),
        format!("huarongdao: {expected_message}\n")
    );
}

pub fn build_input_with_query(query: &str) -> String {
    format!("3 4 2\n{BOARD}3 2 1 2 2 2\n{query}\n")
}

/// Blocks like an idle terminal, until its sender is dropped.
struct IdleTerminal(Receiver<()>);

impl Read for IdleTerminal {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        let _ = self.0.recv_timeout(TEST_TIMEOUT);
        Err(io::Error::other("the parser blocked on another line"))
    }
}

pub fn solve_terminal_input(input: impl Read + Send + 'static) -> Result<String, String> {
    let result = huarongdao::parse_terminal_input(input);
    result.map(|puzzle| library::solve_puzzle(&puzzle)).map_err(|error| error.to_string())
}

/// Returns the answers when `text` is pasted into a terminal that stays open. It sleeps for the
/// parser's idle timeout.
pub fn solve_pasted(text: &str) -> Result<String, String> {
    let (_sender, receiver) = mpsc::channel();
    solve_terminal_input(Cursor::new(text.to_string()).chain(IdleTerminal(receiver)))
}

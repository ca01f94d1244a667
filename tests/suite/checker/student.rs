//! A student's program. Its first argument names its habit.

use crate::support::textbook;
use std::io::{self, Seek, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

const BEAT: Duration = Duration::from_millis(5);
/// So that a failing test leaves nothing running for long.
const MOST_BEATS: usize = 4000;

fn answer() {
    print!("{}", textbook::solve(&io::read_to_string(io::stdin()).unwrap()));
}

fn stdin_as_file() -> fs::File {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.unwrap().into()
}

fn main() {
    let arguments: Vec<_> = env::args().collect();
    match arguments[1].as_str() {
        "right" => answer(),
        // Like `mmap`, this needs a file, and leaves its position at 0.
        "map" => {
            answer();
            stdin_as_file().rewind().unwrap();
        }
        "freopen" => println!("0"),
        "exit-1" => {
            answer();
            process::exit(1);
        }
        "endless" => loop {
            let _ = io::stdout().write_all(&[b'\n'; 1 << 16]);
        },
        "chatty" => {
            eprint!("first\n{}last\n", "more\n".repeat(1 << 20));
            answer();
        }
        "wrapper" => {
            Command::new(&arguments[0]).args(["beat", &arguments[2]]).status().unwrap();
        }
        "beat" => {
            let mut file = fs::File::create(&arguments[2]).unwrap();
            for _ in 0..MOST_BEATS {
                file.write_all(b".").unwrap();
                thread::sleep(BEAT);
            }
        }
        habit => panic!("{habit}"),
    }
}

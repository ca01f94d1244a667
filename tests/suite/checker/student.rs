//! A student's program as a real process, with no compiler: this test executable, started again to
//! run only `runs_as_student`. The arguments after `BEHAVIOR_MARKER` select its behavior. To the
//! test harness, they are filters that match no test.

use super::untimed::TEST_TIMEOUT;
use crate::checker::executable::Executable;
use crate::checker::program::{Program, RunOutput};
use crate::support::samples::{SAMPLE, SAMPLE_ANSWERS};
use crate::support::textbook;
use std::ffi::OsString;
use std::hint::black_box;
use std::io::{self, Seek, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

const TEST_NAME: &str = "suite::checker::student::runs_as_student";
const BEHAVIOR_MARKER: &str = "student-behavior";
/// What the test harness prints before the test starts.
pub const HARNESS_HEADER: &str = "\nrunning 1 test\n";
const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(5);
/// Bounded, so that a failing test leaves nothing running for long.
const MAX_HEARTBEAT_COUNT: usize = 4000;
/// Gives the checker time to poll the peak memory, even on a busy machine.
const MEMORY_HOLD_TIME: Duration = Duration::from_millis(300);

pub struct Student(Executable);

impl Student {
    pub fn new(behavior: &[&str]) -> Student {
        let arguments = ["--exact", "--quiet", "--nocapture", TEST_NAME, BEHAVIOR_MARKER];
        Student(Executable {
            path: env::current_exe().unwrap(),
            arguments: arguments.iter().chain(behavior).map(OsString::from).collect(),
        })
    }
}

impl Program for Student {
    fn describe_command(&self) -> String {
        self.0.describe_command()
    }

    fn run_input(&self, input: &str, timeout: Duration) -> Result<RunOutput, String> {
        let mut run = self.0.run_input(input, timeout)?;
        run.stdout = run.stdout.trim_prefix(HARNESS_HEADER.as_bytes()).to_vec();
        Ok(run)
    }

    fn list_remarks(&self, has_failed: bool) -> Vec<String> {
        self.0.list_remarks(has_failed)
    }
}

pub fn run_student(behavior: &[&str]) -> RunOutput {
    Student::new(behavior).run_input(SAMPLE, TEST_TIMEOUT).unwrap()
}

#[test]
fn runs_as_student() {
    let arguments: Vec<_> = env::args().skip_while(|text| text != BEHAVIOR_MARKER).collect();
    if let [_, behavior @ ..] = &arguments[..] {
        run_behavior(&behavior.iter().map(String::as_str).collect::<Vec<_>>());
        // The harness must not print its summary.
        process::exit(0);
    }
    assert_eq!(run_student(&["correct"]).decode_stdout(), SAMPLE_ANSWERS);
}

fn print_answers() {
    print!("{}", textbook::solve(&io::read_to_string(io::stdin()).unwrap()));
}

fn run_long_loop() {
    for index in 0..300_000_000 {
        black_box(index);
    }
}

fn duplicate_stdin() -> fs::File {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.unwrap().into()
}

/// Returns the command of a child process that has another `behavior`.
fn create_child_command(behavior: &[&str]) -> Command {
    let Student(executable) = Student::new(behavior);
    let mut command = Command::new(executable.path);
    command.args(executable.arguments);
    command
}

fn run_behavior(behavior: &[&str]) {
    match *behavior {
        ["correct"] => print_answers(),
        // Like `mmap`, this needs a file, and leaves its offset at 0.
        ["mmap"] => {
            print_answers();
            duplicate_stdin().rewind().unwrap();
        }
        ["freopen"] => println!("0"),
        ["exit-1"] => {
            print_answers();
            process::exit(1);
        }
        ["infinite-output"] => loop {
            let _ = io::stdout().write_all(&[b'\n'; 1 << 16]);
        },
        ["print", byte_count] => print!("{}", "\n".repeat(byte_count.parse().unwrap())),
        ["sleep", milliseconds] => {
            thread::sleep(Duration::from_millis(milliseconds.parse().unwrap()));
        }
        ["compute"] => run_long_loop(),
        ["compute-in-two-threads"] => thread::scope(|scope| {
            scope.spawn(run_long_loop);
            run_long_loop();
        }),
        ["infinite-loop"] => loop {
            run_long_loop();
        },
        ["detach", ref child_behavior @ ..] => {
            let mut command = create_child_command(child_behavior);
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            #[expect(clippy::zombie_processes, reason = "the child must outlive this process")]
            let _child = command.spawn().unwrap();
            print_answers();
        }
        ["verbose", line_count] => {
            eprint!("first\n{}last\n", "more\n".repeat(line_count.parse().unwrap()));
            print_answers();
        }
        ["allocate", size_mib] => {
            let buffer = black_box(vec![1_u8; size_mib.parse::<usize>().unwrap() << 20]);
            thread::sleep(MEMORY_HOLD_TIME);
            drop(buffer);
            print_answers();
        }
        ["wrapper", ref child_behavior @ ..] => {
            create_child_command(child_behavior).status().unwrap();
        }
        ["heartbeat", path] => {
            let mut file = fs::File::create(path).unwrap();
            for _ in 0..MAX_HEARTBEAT_COUNT {
                file.write_all(b".").unwrap();
                thread::sleep(HEARTBEAT_INTERVAL);
            }
        }
        _ => panic!("unknown behavior {behavior:?}"),
    }
}

//! Adds an idle timeout to a blocking reader, such as a terminal, which never reaches EOF.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Longer than any pause within a paste, and too short for a user to notice.
const IDLE_TIMEOUT: Duration = Duration::from_millis(100);
const BUFFER_BYTES: usize = 4096;

/// Blocks while `is_blocking` is set. After that, `IDLE_TIMEOUT` without input counts as EOF.
pub struct TimeoutReader<'a> {
    /// `None` after EOF.
    receiver: Option<Receiver<io::Result<Vec<u8>>>>,
    buffer: VecDeque<u8>,
    is_blocking: &'a Cell<bool>,
}

impl TimeoutReader<'_> {
    pub fn new(input: impl Read + Send + 'static, is_blocking: &Cell<bool>) -> TimeoutReader<'_> {
        let receiver = Some(spawn_reader_thread(input));
        TimeoutReader { receiver, buffer: VecDeque::new(), is_blocking }
    }
}

/// `Read::read` has no timeout, so another thread calls it. That thread may still be blocked when
/// the process exits.
fn spawn_reader_thread(mut input: impl Read + Send + 'static) -> Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::spawn(move || {
        loop {
            let mut buffer = [0; BUFFER_BYTES];
            let result = input.read(&mut buffer).map(|byte_count| buffer[..byte_count].to_vec());
            let has_bytes = result.as_ref().is_ok_and(|bytes| !bytes.is_empty());
            if sender.send(result).is_err() || !has_bytes {
                break;
            }
        }
    });
    receiver
}

impl Read for TimeoutReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.buffer.is_empty()
            && let Some(receiver) = &self.receiver
        {
            let result = match self.is_blocking.get() {
                true => receiver.recv().ok(),
                false => receiver.recv_timeout(IDLE_TIMEOUT).ok(),
            };
            match result {
                Some(bytes) => self.buffer = bytes?.into(),
                None => self.receiver = None,
            }
        }
        self.buffer.read(buffer)
    }
}

//! Drains a pipe while the program runs, so that the program never blocks on a full pipe buffer.
//!
//! A detached child process can keep the pipe open after the program exits, so EOF may never come.
//! Instead, the checker writes `END_MARKER` to the pipe after the exit.

use crate::checker::program::OUTPUT_LIMIT_BYTES;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

/// Arbitrary bytes that are not text. A write this short is atomic.
const END_MARKER: [u8; 16] = 0xff9c_01e7_5ad3_86b2_fe41_0fc8_73ad_952e_u128.to_be_bytes();
const BUFFER_BYTES: usize = 64 << 10;
/// The middle of a stream is discarded only at this size, so that few bytes are moved twice.
const MAX_STORED_BYTES: usize = 2 * OUTPUT_LIMIT_BYTES;

pub struct Capture {
    writer: PipeWriter,
    thread: JoinHandle<Stream>,
    has_overflowed: Arc<AtomicBool>,
}

#[derive(Default)]
pub struct Stream {
    /// At most `OUTPUT_LIMIT_BYTES`: if there were more, half from each end.
    pub bytes: Vec<u8>,
    pub is_truncated: bool,
}

impl Capture {
    /// Also returns the program's end of the pipe.
    pub fn spawn_thread() -> io::Result<(Capture, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let has_overflowed = Arc::new(AtomicBool::new(false));
        let overflow_flag = has_overflowed.clone();
        let thread = thread::spawn(move || drain_pipe(reader, &overflow_flag));
        Ok((Capture { writer: writer.try_clone()?, thread, has_overflowed }, writer))
    }

    /// Returns `true` once `MAX_STORED_BYTES` have arrived. Only the `Stream` shows a smaller
    /// excess.
    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed.load(Ordering::Relaxed)
    }

    /// Requires that the program has exited.
    pub fn collect_stream(mut self) -> io::Result<Stream> {
        self.writer.write_all(&END_MARKER)?;
        Ok(self.thread.join().expect("drain_pipe does not panic"))
    }
}

fn drain_pipe(mut pipe: PipeReader, has_overflowed: &AtomicBool) -> Stream {
    let mut stream = Stream::default();
    let mut buffer = vec![0; BUFFER_BYTES];
    while let Ok(byte_count @ 1..) = pipe.read(&mut buffer) {
        // The marker may be split between two reads.
        let start = stream.bytes.len().saturating_sub(END_MARKER.len());
        stream.bytes.extend(&buffer[..byte_count]);
        let mut windows = stream.bytes[start..].array_windows();
        if let Some(offset) = windows.position(|window| *window == END_MARKER) {
            stream.bytes.truncate(start + offset);
            break;
        }
        if stream.bytes.len() >= MAX_STORED_BYTES {
            stream.discard_middle();
            has_overflowed.store(true, Ordering::Relaxed);
        }
    }
    stream.discard_middle();
    stream
}

impl Stream {
    fn discard_middle(&mut self) {
        if self.bytes.len() > OUTPUT_LIMIT_BYTES {
            let half_limit = OUTPUT_LIMIT_BYTES / 2;
            self.bytes.drain(half_limit..self.bytes.len() - half_limit);
            self.is_truncated = true;
        }
    }
}

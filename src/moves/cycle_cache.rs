//! In a segment, the blank repeats one cycle, and passes the piece once in each repetition. Routes
//! share their turns, so a cycle is reconstructed once and then cached in packed form.

use super::packing::{MoveDecoder, count_packed_bytes, pack_moves};
use crate::judge::board::{SIDES, Side};
use crate::solution::{PathReconstructor, Segment};
use std::io::{self, Write};

/// The whole cache is evicted once it exceeds this size.
const MAX_CACHE_BYTES: usize = 16 << 20;
/// The memory for the cycles of one reconstruction. A move takes one byte until it is packed.
const MAX_RECONSTRUCTION_BYTES: usize = 8 << 20;
/// The approximate size of a cycle's `Segment`, `Walk` and `Vec` during its reconstruction.
const CYCLE_OVERHEAD_BYTES: usize = 128;
/// A turn goes from one of 4 sides to one of 4.
const TURNS_PER_CELL: usize = SIDES.len() * SIDES.len();
/// Sentinels in `end_offsets`.
const ABSENT: u32 = 0;
const PENDING: u32 = u32::MAX;

pub struct CycleCache<'a> {
    reconstructor: &'a PathReconstructor<'a>,
    /// Indexed by cache key: the offset in `packed` at which that cycle ends.
    end_offsets: Vec<u32>,
    packed: Vec<u8>,
    decoder: MoveDecoder,
}

/// The key encodes the piece's cell, and the blank's side before and after the turn.
fn compute_cache_key(segment: &Segment) -> usize {
    let turn_index = segment.from_side as usize * SIDES.len() + segment.turn.side as usize;
    segment.turn.piece.0 * TURNS_PER_CELL + turn_index
}

/// After its turn, the blank moves to the piece's cell, and then to the cell where it began.
fn get_closing_moves(segment: &Segment) -> [Side; 2] {
    [segment.turn.side.reverse(), segment.from_side]
}

fn compute_cycle_length(segment: &Segment) -> usize {
    segment.turn.length as usize + get_closing_moves(segment).len()
}

impl<'a> CycleCache<'a> {
    pub fn new(reconstructor: &'a PathReconstructor) -> CycleCache<'a> {
        let end_offsets = vec![ABSENT; TURNS_PER_CELL * reconstructor.board().movable.len()];
        CycleCache { reconstructor, end_offsets, packed: Vec::new(), decoder: MoveDecoder::new() }
    }

    pub fn contains_cycle(&self, segment: &Segment) -> bool {
        self.end_offsets[compute_cache_key(segment)] != ABSENT
    }

    /// Inserts the cycle of the first of `segments`, and prefetches as many later ones as fit.
    pub fn insert_cycles<'b>(&mut self, segments: impl Iterator<Item = Segment<'b>>) {
        if self.packed.len() > MAX_CACHE_BYTES {
            self.packed.clear();
            self.end_offsets.fill(ABSENT);
        }
        let mut pending = Vec::new();
        let mut byte_count = 0;
        for segment in segments {
            if !self.contains_cycle(&segment) {
                self.end_offsets[compute_cache_key(&segment)] = PENDING;
                byte_count += compute_cycle_length(&segment) + CYCLE_OVERHEAD_BYTES;
                pending.push(segment);
            }
            if byte_count > MAX_RECONSTRUCTION_BYTES {
                break;
            }
        }
        let turns: Vec<_> = pending.iter().map(|segment| segment.turn).collect();
        let paths = self.reconstructor.reconstruct_blank_paths(&turns);
        for (segment, mut cycle) in pending.iter().zip(paths) {
            cycle.extend(get_closing_moves(segment));
            self.packed.extend(pack_moves(&cycle));
            self.end_offsets[compute_cache_key(segment)] = self.packed.len() as u32;
        }
    }

    /// Writes the blank's moves in `segment`. Requires `contains_cycle(segment)`.
    pub fn write_segment(&mut self, segment: &Segment, output: &mut impl Write) -> io::Result<()> {
        let cycle_length = compute_cycle_length(segment);
        let end = self.end_offsets[compute_cache_key(segment)] as usize;
        let start = end - count_packed_bytes(cycle_length);
        let cycle = &self.decoder.decode_moves(&self.packed[start..end])[..cycle_length];
        // Each slide moves the piece one cell towards the blank, so they meet one move early.
        let mut remaining = segment.slides.len() * (cycle_length - 1);
        while remaining > 0 {
            let length = cycle_length.min(remaining);
            output.write_all(&cycle[..length])?;
            remaining -= length;
        }
        Ok(())
    }
}

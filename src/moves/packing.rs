//! Bit packing of moves, four to a byte with the first in the lowest bits, and their decoding to
//! letters.

use crate::judge::board::{BySide, Side};
use std::array;

pub const MOVE_LETTERS: BySide<u8> = *b"URDL";

const BITS_PER_MOVE: usize = 2;
const MOVE_MASK: usize = (1 << BITS_PER_MOVE) - 1;
const MOVES_PER_BYTE: usize = u8::BITS as usize / BITS_PER_MOVE;

type DecodedByte = [u8; MOVES_PER_BYTE];

pub fn count_packed_bytes(move_count: usize) -> usize {
    move_count.div_ceil(MOVES_PER_BYTE)
}

pub fn pack_moves(moves: &[Side]) -> impl Iterator<Item = u8> {
    moves.chunks(MOVES_PER_BYTE).map(pack_byte)
}

fn pack_byte(moves: &[Side]) -> u8 {
    let mut byte = 0;
    for (index, &side) in moves.iter().enumerate() {
        byte |= (side as u8) << (index * BITS_PER_MOVE);
    }
    byte
}

fn decode_byte(byte: usize) -> DecodedByte {
    array::from_fn(|index| {
        let shifted = byte >> (index * BITS_PER_MOVE);
        MOVE_LETTERS[shifted & MOVE_MASK]
    })
}

/// Decodes one byte with each table lookup.
pub struct MoveDecoder {
    /// Indexed by packed byte.
    table: [DecodedByte; 1 << u8::BITS],
    buffer: Vec<DecodedByte>,
}

impl MoveDecoder {
    pub fn new() -> MoveDecoder {
        MoveDecoder { table: array::from_fn(decode_byte), buffer: Vec::new() }
    }

    /// Returns the letters of `packed`, including those of the padding bits in its last byte.
    pub fn decode_moves(&mut self, packed: &[u8]) -> &[u8] {
        self.buffer.clear();
        self.buffer.extend(packed.iter().map(|&byte| self.table[usize::from(byte)]));
        self.buffer.as_flattened()
    }
}

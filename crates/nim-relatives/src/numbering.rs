//! Numbers positions in the order in which they are met, and keeps each in a few bytes.

use alloc::vec::Vec;
use core::{
    hash::{BuildHasher, Hash},
    iter,
    num::NonZeroU64,
};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::position::{Left, Position};

/// The number of a position, from 0.
pub(crate) type Id = u32;

/// The low bits of a tag that is a hash. In any other tag they are the number of rows.
const HASHED: u64 = 0xF;

#[derive(Clone, Debug, Default)]
pub(crate) struct Numbering {
    keys: Keys,
    ids: HashTable<Entry>,
}

/// A position in the table. Most positions fit whole in their tag, so that finding one reads no
/// other memory, which is most of the time of a large search. The tag of any other is a hash.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
struct Entry {
    tag: u64,
    id: Id,
}

/// The packed positions, end to end.
#[derive(Clone, Debug, Default)]
struct Keys {
    bytes: Vec<u8>,
    ends: Vec<u32>,
}

impl Numbering {
    /// The id of `position`, which is the next one if the position is new.
    pub(crate) fn number(&mut self, position: Left) -> Id {
        let tag = tag(position);
        if let Some(id) = self.find_tagged(position, tag) {
            return id;
        }
        let id = self.keys.ends.len() as Id;
        pack(position, &mut self.keys.bytes);
        self.keys.ends.push(self.keys.bytes.len() as u32);
        self.ids.insert_unique(hash(tag), Entry { tag, id }, |entry| hash(entry.tag));
        id
    }

    /// Numbers `position`, and tells whether it is new.
    pub(crate) fn insert(&mut self, position: Left) -> bool {
        let next = self.keys.ends.len();
        self.number(position) as usize == next
    }

    pub(crate) fn find(&self, position: Left) -> Option<Id> {
        self.find_tagged(position, tag(position))
    }

    pub(crate) fn position(&self, id: Id) -> Position {
        let mut numbers = unpack(self.keys.get(id));
        let last_take = numbers.next().and_then(NonZeroU64::new);
        Position { rows: numbers.collect(), last_take }
    }

    /// The bytes in use, with the table's at their average.
    pub(crate) fn bytes(&self) -> usize {
        const TABLE_BYTES_PER_ID: usize = 20;
        self.keys.bytes.len() + self.keys.ends.len() * (size_of::<u32>() + TABLE_BYTES_PER_ID)
    }

    fn find_tagged(&self, position: Left, tag: u64) -> Option<Id> {
        let is_kept_as = |id| unpack(self.keys.get(id)).eq(numbers(position));
        let is_it =
            |entry: &Entry| entry.tag == tag && (tag & HASHED != HASHED || is_kept_as(entry.id));
        self.ids.find(hash(tag), is_it).map(|entry| entry.id)
    }
}

impl Keys {
    fn get(&self, id: Id) -> &[u8] {
        let start = id.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.bytes[start as usize..self.ends[id as usize] as usize]
    }
}

fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// The rows in equal shares of 60 bits above their number, if they fit, and otherwise a hash.
fn tag(position: Left) -> u64 {
    let count = position.rows.len() as u64;
    if count < HASHED && position.last_take.is_none() {
        let bits = 60 / count.max(1) as u32;
        if position.rows.iter().all(|row| row >> bits == 0) {
            return position.rows.iter().fold(0, |tag, row| tag << bits | row) << 4 | count;
        }
    }
    hash((position.rows, position.last_take)) | HASHED
}

/// The last take, or 0, and then the rows.
fn numbers(position: Left) -> impl Iterator<Item = u64> {
    iter::once(position.last_take.map_or(0, NonZeroU64::get)).chain(position.rows.iter().copied())
}

/// Writes the numbers of `position` seven bits to a byte, whose eighth bit says that more follow.
fn pack(position: Left, key: &mut Vec<u8>) {
    for mut number in numbers(position) {
        while number >= 0x80 {
            key.push(number as u8 | 0x80);
            number >>= 7;
        }
        key.push(number as u8);
    }
}

fn unpack(key: &[u8]) -> impl Iterator<Item = u64> {
    let number = |bytes: &[u8]| bytes.iter().rfold(0, |n, byte| n << 7 | u64::from(byte & 0x7F));
    key.split_inclusive(|&byte| byte < 0x80).map(number)
}

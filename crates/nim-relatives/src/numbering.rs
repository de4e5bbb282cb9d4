//! Numbers positions in the order in which they are met, and keeps each in a few bytes.

use alloc::vec::Vec;
use core::{hash::BuildHasher, iter, num::NonZeroU64};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::position::{Left, Position};

/// The number of a position, from 0.
pub(crate) type Id = u32;

#[derive(Clone, Debug, Default)]
pub(crate) struct Numbering {
    keys: Keys,
    ids: HashTable<Id>,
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
        let start = self.keys.bytes.len();
        pack(position, &mut self.keys.bytes);
        let key = &self.keys.bytes[start..];
        if let Some(id) = self.find_key(key) {
            self.keys.bytes.truncate(start);
            return id;
        }
        let id = self.keys.ends.len() as Id;
        self.keys.ends.push(self.keys.bytes.len() as u32);
        self.ids.insert_unique(hash(key), id, |&id| hash(self.keys.get(id)));
        id
    }

    /// Numbers `position`, and tells whether it is new.
    pub(crate) fn insert(&mut self, position: Left) -> bool {
        let next = self.keys.ends.len();
        self.number(position) as usize == next
    }

    pub(crate) fn find(&self, position: Left) -> Option<Id> {
        let mut key = Vec::new();
        pack(position, &mut key);
        self.find_key(&key)
    }

    pub(crate) fn position(&self, id: Id) -> Position {
        let mut numbers = unpack(self.keys.get(id));
        let last_take = numbers.next().and_then(NonZeroU64::new);
        Position { rows: numbers.collect(), last_take }
    }

    /// The bytes in use, with the table's at their average.
    pub(crate) fn bytes(&self) -> usize {
        const TABLE_BYTES_PER_ID: usize = 8;
        self.keys.bytes.len() + self.keys.ends.len() * (size_of::<u32>() + TABLE_BYTES_PER_ID)
    }

    fn find_key(&self, key: &[u8]) -> Option<Id> {
        self.ids.find(hash(key), |&id| self.keys.get(id) == key).copied()
    }
}

impl Keys {
    fn get(&self, id: Id) -> &[u8] {
        let start = id.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.bytes[start as usize..self.ends[id as usize] as usize]
    }
}

fn hash(key: &[u8]) -> u64 {
    FixedState::default().hash_one(key)
}

/// Writes the last take and the rows seven bits to a byte, whose eighth bit says that more follow.
fn pack(position: Left, key: &mut Vec<u8>) {
    let last_take = position.last_take.map_or(0, NonZeroU64::get);
    if position.rows.iter().fold(last_take, |all, row| all | row) < 0x80 {
        key.push(last_take as u8);
        key.extend(position.rows.iter().map(|&row| row as u8));
        return;
    }
    for mut number in iter::once(last_take).chain(position.rows.iter().copied()) {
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

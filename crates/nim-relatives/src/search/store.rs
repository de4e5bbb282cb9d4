//! The positions that a search has met, packed into a few bytes each.

use alloc::vec::Vec;
use core::{hash::BuildHasher, iter, num::NonZeroU64};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::Position;
use crate::moves::Left;

/// The number of a position in its store.
pub(super) type Id = u32;

/// What a search finds out about a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Facts {
    /// The value in normal play.
    pub(super) value: u32,
    /// Whether the position, with nothing beside it, is lost in misère play.
    pub(super) is_misere_loss: bool,
    pub(super) is_over: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum State {
    /// Some move leaves the position, and its own moves are not listed yet.
    Met,
    /// The position is on the line of play that the search is following.
    Open,
    Solved(Facts),
}

#[derive(Clone, Debug)]
struct Entry {
    /// Where the position's key lies in `Store::keys`.
    start: u32,
    end: u32,
    state: State,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Store {
    /// The keys of all positions, end to end.
    keys: Vec<u8>,
    entries: Vec<Entry>,
    ids: HashTable<Id>,
}

impl Store {
    /// The id of `position`, which is added if it is new.
    pub(super) fn meet(&mut self, position: Left) -> Id {
        let start = self.keys.len();
        pack(position, &mut self.keys);
        let key = &self.keys[start..];
        if let Some(id) = self.find(key) {
            self.keys.truncate(start);
            return id;
        }
        let id = self.entries.len() as Id;
        let end = self.keys.len() as u32;
        self.entries.push(Entry { start: start as u32, end, state: State::Met });
        let hash_of = |&id: &Id| hash(self.entries[id as usize].key(&self.keys));
        self.ids.insert_unique(hash(key), id, hash_of);
        id
    }

    /// The facts of `position`, if it is solved.
    pub(super) fn facts(&self, position: Left) -> Option<Facts> {
        let mut key = Vec::new();
        pack(position, &mut key);
        match self.state(self.find(&key)?) {
            State::Solved(facts) => Some(facts),
            State::Met | State::Open => None,
        }
    }

    pub(super) fn state(&self, id: Id) -> State {
        self.entries[id as usize].state
    }

    pub(super) fn set_state(&mut self, id: Id, state: State) {
        self.entries[id as usize].state = state;
    }

    pub(super) fn position(&self, id: Id) -> Position {
        let mut numbers = unpack(self.entries[id as usize].key(&self.keys));
        let last_take = numbers.next().and_then(NonZeroU64::new);
        Position { rows: numbers.collect(), last_take }
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The bytes in use. The number is the same on every machine, so the reach is too.
    pub(super) fn bytes(&self) -> usize {
        const TABLE_BYTES_PER_ID: usize = 8;
        self.keys.len() + self.len() * (size_of::<Entry>() + TABLE_BYTES_PER_ID)
    }

    fn find(&self, key: &[u8]) -> Option<Id> {
        self.ids.find(hash(key), |&id| self.entries[id as usize].key(&self.keys) == key).copied()
    }
}

impl Entry {
    fn key<'a>(&self, keys: &'a [u8]) -> &'a [u8] {
        &keys[self.start as usize..self.end as usize]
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

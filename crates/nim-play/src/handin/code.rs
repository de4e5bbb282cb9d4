//! A hand-in as part of a link: `handin=1.`, its bytes in base 64, a full stop and a checksum.
//!
//! The bytes are [postcard](https://postcard.jamesmunns.com/wire-format)'s. The code has an end of its
//! own, so it can be found in any text, however a chat or a mail has wrapped it.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE_64, Engine};
use serde::{Deserialize, Deserializer, Serializer, de};

use super::HandIn;
use crate::link::write::hash;

const VERSION: &str = "1";
const NAME: &str = "handin";
const CHECKSUM_DIGITS: usize = 8;
/// No pupil's work is nearly as long as this.
const LONGEST_CODE: usize = 100_000;

/// Why a hand-in cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub enum Unread {
    /// It has been cut or altered. What is left may still have the pupil's name.
    Damaged(Option<String>),
    /// A later release made it.
    Newer,
}

impl HandIn {
    /// The fragment that hands this in.
    pub fn link(&self) -> String {
        format!("{NAME}={}", self.code())
    }

    pub fn code(&self) -> String {
        let mut short = self.clone();
        for tries in short.steps.iter_mut().map(|step| &mut step.tries) {
            // A try on the same board as the one before leaves its start out.
            for index in (1..tries.len()).rev() {
                if tries[index].start == tries[index - 1].start {
                    tries[index].start.clear();
                }
            }
        }
        let body = BASE_64.encode(postcard::to_allocvec(&short).expect("a hand-in is plain data"));
        format!("{VERSION}.{body}.{:0CHECKSUM_DIGITS$x}", hash(&body))
    }

    /// Reads the code at the start of `text`.
    pub fn of_code(text: &str) -> Result<Self, Unread> {
        let (version, rest) = text.split_once('.').ok_or(Unread::Damaged(None))?;
        if version != VERSION {
            return Err(if version.parse::<u32>().is_ok() {
                Unread::Newer
            } else {
                Unread::Damaged(None)
            });
        }
        let is_digit = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        let (body, after) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
        let is_whole = after.starts_with(&format!(".{:0CHECKSUM_DIGITS$x}", hash(body)));
        let read = || postcard::from_bytes::<Self>(&BASE_64.decode(body).ok()?).ok();
        let mut hand_in =
            is_whole.then(read).flatten().ok_or_else(|| Unread::Damaged(name_in(body)))?;
        for tries in hand_in.steps.iter_mut().map(|step| &mut step.tries) {
            for index in 1..tries.len() {
                if tries[index].start.is_empty() {
                    tries[index].start = tries[index - 1].start.clone();
                }
            }
        }
        Ok(hand_in)
    }

    /// Every hand-in in `text`, in order.
    pub fn all_in(text: &str) -> Vec<Result<Self, Unread>> {
        // Wrapping adds spaces, the signs of a quoted mail, and invisible places to break a line.
        let is_added = |c: char| {
            c.is_whitespace() || matches!(c, '>' | '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}')
        };
        // A link that a mail filter has put inside its own is percent-encoded.
        let whole = text.replace(is_added, "").replace("%3D", "=").replace("%3d", "=");
        let read = |text: &str| Self::of_code(&text.chars().take(LONGEST_CODE).collect::<String>());
        whole.split(&format!("{NAME}=")).skip(1).map(read).collect()
    }
}

/// With [`deserialize`], this stores work as its code, so that it has one lasting form.
pub fn serialize<S: Serializer>(work: &HandIn, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&work.code())
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<HandIn, D::Error> {
    HandIn::of_code(&String::deserialize(deserializer)?).map_err(|_| de::Error::custom(NAME))
}

/// The name at the start of a `body` whose end is missing.
fn name_in(body: &str) -> Option<String> {
    /// Enough digits for the longest name. Four of them make a whole number of bytes.
    const ENOUGH: usize = 220;
    let bytes = BASE_64.decode(&body[..body.len().min(ENOUGH) / 4 * 4]).ok()?;
    postcard::take_from_bytes(&bytes).ok().map(|(name, _)| name)
}

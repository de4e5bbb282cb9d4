//! Something to say, in no language yet.

use std::borrow::Cow;
use std::{error, fmt};

use nim_core::{Board, Ending};

use super::Language;

/// A message of the catalogue, with the values that it names. [`text!`](crate::text) makes one.
///
/// A text is also an error, which is displayed in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub(super) id: Cow<'static, str>,
    pub(super) values: Vec<(Cow<'static, str>, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(u64),
    /// A name, a board, or a key by which the catalogue chooses among its sentences.
    Word(String),
    Text(Text),
}

/// The message with this id: `text!("too-many-rows", most = 50)`. A lone name stands for the
/// variable of that name.
#[macro_export]
macro_rules! text {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Text::new($id)$(.with(stringify!($name), $crate::text!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

impl Text {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), values: Vec::new() }
    }

    /// One of this message's parts, which Fluent calls attributes.
    pub(crate) fn part(self, part: &str) -> Self {
        Self { id: format!("{}.{part}", self.id).into(), ..self }
    }

    /// Numbers to choose among: "1, 3 or 4".
    pub fn one_of(numbers: &[u64]) -> Self {
        Self::list(numbers, crate::text!("list-or"))
    }

    /// Numbers that all count: "4, 2 and 1". Two with a comma could be taken for a decimal.
    pub fn all_of(numbers: &[u64]) -> Self {
        Self::list(numbers, crate::text!("list-and"))
    }

    /// The `numbers`, of which `whole` joins the last to the others. A long list is cut short.
    fn list(numbers: &[u64], whole: Self) -> Self {
        const LISTED: usize = 12;
        let listed = |numbers: &[u64]| nim_text::numbers(numbers.iter().copied(), ", ");
        match numbers {
            [] | [_] => crate::text!("verbatim", text = listed(numbers)),
            _ if numbers.len() > LISTED => {
                crate::text!("list-goes-on", first = listed(&numbers[..LISTED]))
            }
            [first @ .., last] => whole.with("first", listed(first)).with("last", *last),
        }
    }

    pub fn with(self, name: impl Into<Cow<'static, str>>, value: impl Into<Value>) -> Self {
        self.with_value(name.into(), value.into())
    }

    /// The page has this once, and not once for each type of value.
    fn with_value(mut self, name: Cow<'static, str>, value: Value) -> Self {
        self.values.push((name, value));
        self
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::default().say(self))
    }
}

impl error::Error for Text {}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<String> for Value {
    fn from(word: String) -> Self {
        Self::Word(word)
    }
}

impl From<&str> for Value {
    fn from(word: &str) -> Self {
        Self::Word(word.into())
    }
}

impl From<bool> for Value {
    fn from(is_so: bool) -> Self {
        if is_so { "yes" } else { "no" }.into()
    }
}

impl From<Ending> for Value {
    fn from(ending: Ending) -> Self {
        if ending == Ending::Normal { "wins" } else { "loses" }.into()
    }
}

impl From<&Board> for Value {
    fn from(board: &Board) -> Self {
        nim_text::excerpt(&board.to_string(), 60).into()
    }
}

impl From<Text> for Value {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

//! Every word that a screen shows or announces. The code names a [`Text`], and a [`Language`] says it.
//!
//! The sentences lie in `words/`, in one [Fluent](https://projectfluent.org) file for each language.

mod causes;
mod text;

use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
pub use text::{Text, Value};

type Bundle = FluentBundle<FluentResource>;

/// Each language's code, its own name for itself, and its catalogue. English comes first.
const CATALOGUES: &[(&str, &str, &str)] = &[
    ("en", "English", include_str!("../../words/en.ftl")),
    ("es", "Español", include_str!("../../words/es.ftl")),
    ("fr", "Français", include_str!("../../words/fr.ftl")),
    ("de", "Deutsch", include_str!("../../words/de.ftl")),
];

/// Fluent's numbers are floating-point, and exact only up to here.
const LARGEST_EXACT_NUMBER: u64 = 1 << f64::MANTISSA_DIGITS;

thread_local! {
    /// A catalogue is parsed when it is first needed. The last place is the pseudo-language's.
    static BUNDLES: Vec<OnceCell<Bundle>> = (0..=CATALOGUES.len()).map(|_| OnceCell::new()).collect();
}

/// One of the languages of the screens. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Language(usize);

impl Language {
    /// English with an accent on every vowel, in which a word from outside the catalogue stands out.
    pub const PSEUDO: Self = Self(CATALOGUES.len());
    /// A language without words, for a board that is laid out and never shown.
    pub(crate) const SILENT: Self = Self(usize::MAX);
    const PSEUDO_CODE: &str = "pseudo";

    /// The languages that a player can pick.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CATALOGUES.len()).map(Self)
    }

    /// The language of a tag such as `es`, `de-AT` or `fr_CA.UTF-8`, if we speak it.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.']).next()?;
        Self::all().chain([Self::PSEUDO]).find(|known| known.code().eq_ignore_ascii_case(code))
    }

    /// As [`of_tag`](Self::of_tag), with an error that lists the languages.
    pub fn parse(tag: &str) -> Result<Self, Text> {
        let codes = Self::all().map(Self::code).collect::<Vec<_>>().join(", ");
        Self::of_tag(tag)
            .ok_or_else(|| crate::text!("no-such-language", typed = nim_text::quoted(tag), codes))
    }

    pub fn code(self) -> &'static str {
        CATALOGUES.get(self.0).map_or(Self::PSEUDO_CODE, |(code, ..)| code)
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        CATALOGUES.get(self.0).map_or(Self::PSEUDO_CODE, |(_, name, _)| name)
    }

    /// The words for `text`.
    pub fn say(self, text: &Text) -> String {
        if self == Self::SILENT {
            return String::new();
        }
        let mut values = FluentArgs::new();
        for (name, value) in &text.values {
            values.set(name.as_ref(), self.fluent_value(value));
        }
        BUNDLES.with(|bundles| {
            let bundle = bundles[self.0].get_or_init(|| self.bundle());
            let pattern = match text.id.split_once('.') {
                Some((id, part)) => bundle
                    .get_message(id)
                    .and_then(|found| found.get_attribute(part))
                    .map(|part| part.value()),
                None => bundle.get_message(&text.id).and_then(|message| message.value()),
            };
            let mut errors = Vec::new();
            let said =
                pattern.map(|found| bundle.format_pattern(found, Some(&values), &mut errors));
            debug_assert!(said.is_some() && errors.is_empty(), "{}: {errors:?}", text.id);
            said.map_or_else(|| text.id.to_string(), Into::into)
        })
    }

    fn fluent_value(self, value: &Value) -> FluentValue<'static> {
        match value {
            &Value::Number(number) if number <= LARGEST_EXACT_NUMBER => number.into(),
            Value::Number(number) => number.to_string().into(),
            Value::Word(word) => word.clone().into(),
            Value::Text(text) => self.say(text).into(),
        }
    }

    fn bundle(self) -> Bundle {
        let &(code, _, source) = CATALOGUES.get(self.0).unwrap_or(&CATALOGUES[0]);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound);
        let mut bundle = Bundle::new(Vec::from_iter(code.parse()));
        // Only a person's name can run from right to left, and it comes isolated.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        if self == Self::PSEUDO {
            bundle.set_transform(Some(|words| words.chars().map(accented).collect()));
        }
        bundle
    }
}

fn accented(letter: char) -> char {
    let index = "aeiouyAEIOUY".find(letter);
    index.and_then(|index| "áéíóúýÁÉÍÓÚÝ".chars().nth(index)).unwrap_or(letter)
}

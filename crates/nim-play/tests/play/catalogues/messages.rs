//! A catalogue's messages, and what each of them needs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use nim_play::Language;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/words");

pub struct Catalogue {
    /// Each message by its id, and each attribute as `id.name`.
    patterns: BTreeMap<String, Pattern<String>>,
    head: Vec<String>,
}

/// What a message needs, with all that the messages in it need.
#[derive(Default)]
pub struct Needs {
    pub values: BTreeSet<String>,
    /// Each value that it chooses by, with each key that it knows for it.
    pub choices: BTreeSet<(String, String)>,
    pub messages: BTreeSet<String>,
}

impl Catalogue {
    /// Reads the file of `language`, which must have no error and no id twice.
    pub fn of(language: Language) -> Self {
        let code = language.code();
        let source = fs::read_to_string(format!("{FOLDER}/{code}.ftl")).unwrap();
        let resource =
            fluent_syntax::parser::parse(source.clone()).unwrap_or_else(|(_, errors)| {
                let line = source[..errors[0].pos.start].lines().count();
                panic!("{code}.ftl, line {line}: {}", errors[0])
            });
        let mut catalogue = Self { patterns: BTreeMap::new(), head: Vec::new() };
        for entry in resource.body {
            match entry {
                Entry::ResourceComment(comment) => catalogue.head.extend(comment.content),
                Entry::Message(message) => {
                    let id = message.id.name;
                    let attributes = message
                        .attributes
                        .into_iter()
                        .map(|one| (format!("{id}.{}", one.id.name), one.value));
                    for (id, pattern) in
                        attributes.chain(message.value.map(|value| (id.clone(), value)))
                    {
                        assert!(
                            catalogue.patterns.insert(id.clone(), pattern).is_none(),
                            "{code}.ftl has {id} twice"
                        );
                    }
                }
                _ => {}
            }
        }
        catalogue
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.patterns.keys().map(String::as_str)
    }

    pub fn has(&self, id: &str) -> bool {
        self.patterns.contains_key(id)
    }

    /// The values that the file's head lists as ones that a language may ignore.
    pub fn grammar_values(&self) -> BTreeSet<String> {
        let first_words = self.head.iter().filter_map(|line| line.split_whitespace().next());
        first_words.filter_map(|word| word.strip_prefix('$')).map(Into::into).collect()
    }

    pub fn needs(&self, id: &str) -> Needs {
        let mut needs = Needs::default();
        self.add_message(id.into(), &mut needs);
        needs
    }

    fn add_message(&self, id: String, needs: &mut Needs) {
        let pattern = self.patterns.get(&id).unwrap_or_else(|| panic!("there is no message {id}"));
        if needs.messages.insert(id) {
            self.add_pattern(pattern, needs);
        }
    }

    fn add_pattern(&self, pattern: &Pattern<String>, needs: &mut Needs) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(inline) => self.add_inline(inline, needs),
                Expression::Select { selector, variants } => {
                    let InlineExpression::VariableReference { id } = selector else {
                        panic!("{selector:?} is no value")
                    };
                    needs.values.insert(id.name.clone());
                    for variant in variants {
                        let (VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key }) = &variant.key;
                        needs.choices.insert((id.name.clone(), key.clone()));
                        self.add_pattern(&variant.value, needs);
                    }
                }
            }
        }
    }

    fn add_inline(&self, inline: &InlineExpression<String>, needs: &mut Needs) {
        match inline {
            InlineExpression::VariableReference { id } => _ = needs.values.insert(id.name.clone()),
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|attribute| format!(".{}", attribute.name));
                self.add_message(id.name.clone() + attribute.as_deref().unwrap_or(""), needs);
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("{other:?} is not for our catalogues"),
        }
    }
}

//! The catalogues against each other, and against the code that names their messages.

mod messages;
mod sources;

use std::collections::BTreeSet;
use std::fs;

use nim_play::Language;

use messages::{Catalogue, FOLDER};
use sources::Sources;

/// Whether a message serves only other messages, so that each language has its own.
fn is_part(id: &str) -> bool {
    id.starts_with("part-")
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_file_is_a_language_that_can_be_picked() {
    let files =
        fs::read_dir(FOLDER).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let expected = Language::all().map(|language| format!("{}.ftl", language.code()));
    assert_eq!(BTreeSet::from_iter(files), expected.collect());
}

#[test]
fn every_language_has_exactly_the_messages_of_english() {
    let ids = |language| -> BTreeSet<String> {
        Catalogue::of(language).ids().filter(|id| !is_part(id)).map(Into::into).collect()
    };
    let english = ids(Language::default());
    for language in Language::all() {
        assert_none(
            ids(language)
                .symmetric_difference(&english)
                .map(|id| format!("{}: {id}", language.code())),
        );
    }
}

#[test]
fn every_message_has_the_values_and_the_choices_of_its_english() {
    let english = Catalogue::of(Language::default());
    let (grammar, sources) = (english.grammar_values(), Sources::read());
    let mut faults = Vec::new();
    for language in Language::all() {
        let catalogue = Catalogue::of(language);
        for id in catalogue.ids().filter(|id| !is_part(id) && english.has(id)) {
            let (own, wanted) = (catalogue.needs(id), english.needs(id));
            let mut note = |fault| faults.push(format!("{}: {id} {fault}", language.code()));
            let extra = own.values.difference(&wanted.values);
            extra
                .filter(|name| !sources.gives(id, name, &wanted.values))
                .for_each(|name| note(format!("has ${name}")));
            let lacking =
                wanted.values.difference(&own.values).filter(|name| !grammar.contains(*name));
            lacking.for_each(|name| note(format!("lacks ${name}")));
            // A key that is missing or misspelt would fall to the default in silence.
            let lacking =
                wanted.choices.difference(&own.choices).filter(|(name, _)| !grammar.contains(name));
            lacking.for_each(|(name, key)| note(format!("lacks [{key}] for ${name}")));
        }
    }
    assert_none(faults);
}

#[test]
fn every_message_that_the_code_names_exists_and_uses_every_value_that_it_is_given() {
    let english = Catalogue::of(Language::default());
    let mut faults = Vec::new();
    for (id, given) in Sources::read().calls {
        // The code may go on to one of the message's attributes.
        let is_meant = |own: &&str| {
            *own == id || own.split_once('.').is_some_and(|(message, _)| message == id)
        };
        let used = english.ids().filter(is_meant).flat_map(|id| english.needs(id).values);
        let used = used.chain(english.grammar_values()).collect();
        faults.extend((!english.has(&id)).then(|| format!("{id} is missing")));
        faults.extend(given.difference(&used).map(|name| format!("{id} ignores ${name}")));
    }
    assert_none(faults);
}

#[test]
fn every_message_is_used() {
    let sources = Sources::read();
    let is_named = |id: &&str| sources.names(id);
    for language in Language::all() {
        let catalogue = Catalogue::of(language);
        let referred_to: BTreeSet<String> =
            catalogue.ids().filter(is_named).flat_map(|id| catalogue.needs(id).messages).collect();
        let unused = catalogue.ids().filter(|id| !is_named(id) && !referred_to.contains(*id));
        assert_none(unused.map(|id| format!("{}: {id}", language.code())));
    }
}

// The page's words, read from its catalogues, so that no test depends on how a sentence is put.

import { readFileSync, readdirSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const FOLDER = `${import.meta.dirname}/../../nim-play/words`;

export const LANGUAGES = readdirSync(FOLDER).flatMap((name) => /^(\w+)\.ftl$/.exec(name)?.[1] ?? []);

const sourceOf = (code) => readFileSync(`${FOLDER}/${code}.ftl`, "utf8");
const lengthOf = (code) => sourceOf(code).replace(/^#.*/gm, "").length;

/** The language that needs the most room. NIM_LANGUAGE names another to measure. */
export const LONGEST = process.env.NIM_LANGUAGE ?? LANGUAGES.reduce((longest, code) => (lengthOf(code) > lengthOf(longest) ? code : longest));

const bundles = Object.fromEntries(LANGUAGES.map((code) => [code, bundleOf(code)]));

function bundleOf(code) {
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(sourceOf(code)));
  return bundle;
}

/** The message `id`. A value that is not given stays in it as `{$name}`. */
export function say(id, values = {}, language = "en") {
  const bundle = bundles[language];
  return bundle.formatPattern(bundle.getMessage(id).value, values, []);
}

/** A pattern for the message `id`, in which a value that is not given may be anything. */
export function words(id, values = {}, language = "en") {
  const parts = say(id, values, language).split(/\{\$\w+\}/);
  return new RegExp(parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join(".*"));
}

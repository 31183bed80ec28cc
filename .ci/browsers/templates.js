// The elements and attributes that a template uses, as [line, name, entry in the data].

import { data } from "./floor.js";

const { elements, global_attributes: everywhere } = data.html;

export function* usedInTemplate(source) {
  const text = source.replace(/\{[%{#].*?[%}#]\}/g, " ").replace(/"[^"\n]*"/g, "");
  for (const { 1: tag, 2: attributes, index } of text.matchAll(/<([a-z]+)([^<>]*)>/g)) {
    const line = text.slice(0, index).split("\n").length;
    yield [line, `<${tag}>`, elements[tag]];
    for (const name of attributes.match(/[\w:-]+/g) ?? []) yield [line, `${name}=`, elements[tag]?.[name] ?? everywhere[name]];
  }
}

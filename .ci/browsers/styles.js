// The features that a style sheet uses with no fallback, as [line, name, entry in the data].

import { find, generate, parse, walk } from "css-tree";

import { data, lacking } from "./floor.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];
const isHas = (node) => node.type === "PseudoClassSelector" && node.name === "has";

function* inValue({ property, value }) {
  const nodes = [];
  walk(value, (node) => void nodes.push(node));
  for (const { type, name, unit, value: text, children } of nodes) {
    if (type === "Function") {
      const entry = types[name] ?? Object.values(types).find((group) => group[name])?.[name] ?? types.gradient[name];
      yield [`${name}()`, entry];
      if (children.first?.name === "from") yield ["a relative colour", entry?.relative_syntax];
    }
    if (type === "Dimension") yield [unit, types.length[UNITS.find(([start]) => start.test(unit))?.[1] ?? unit]];
    if (type === "Identifier") yield [`${property}: ${name}`, properties[property]?.[name] ?? types.global_keywords[name]];
    if (property === "content" && type === "Operator" && text.trim() === "/") yield ["content with a / text", properties.content.alt_text];
  }
}

function* inDeclaration(node, block) {
  const siblings = block.children.toArray();
  const before = siblings.slice(0, siblings.indexOf(node)).map((each) => each.property);
  const prefixed = before.includes(`-webkit-${node.property}`) && !lacking(properties[node.property], "-webkit-").length;
  if (!prefixed) yield [node.property, properties[node.property]];
  // A browser drops what it cannot read, and keeps what came before. With `var()`, it finds out too late.
  const fallsBack = before.includes(node.property) && !node.property.startsWith("--") && !generate(node.value).includes("var(");
  if (!fallsBack && !prefixed) yield* inValue(node);
}

function* inNode(node, { rule, block, atrule, atrulePrelude }) {
  const inMediaQuery = atrulePrelude && atrule.name === "media";
  if (node.type === "Declaration" && !atrulePrelude && (rule || !atrule)) yield* inDeclaration(node, block);
  if (node.type === "Atrule") yield [`@${node.name}`, atRules[node.name]];
  // The parser leaves raw a nested rule that has no `&`.
  if (rule && (["Rule", "Atrule"].includes(node.type) || (node.type === "Raw" && node.value.includes("{")))) {
    yield ["nesting", selectors.nesting];
  }
  if (node.type === "PseudoClassSelector") yield [`:${node.name}${node.children ? "()" : ""}`, selectors[node.name]];
  if (node.type === "PseudoElementSelector" && !node.name.startsWith("-")) yield [`::${node.name}`, selectors[node.name]];
  if (node.type === "Nth" && node.selector) yield [":nth-child(… of …)", selectors["nth-child"].of_syntax];
  if (isHas(node) && find(node.children.first, isHas)) yield ["a nested :has()", selectors.nesting];
  if (inMediaQuery && node.type === "FeatureRange") yield ["range in a media query", atRules.media.range_syntax];
  if (inMediaQuery && node.type === "Feature") yield [`(${node.name})`, atRules.media[node.name]];
  if (inMediaQuery && node.type === "Condition" && node.children.some(({ name }) => name === "not" || name === "or")) {
    yield ["not or or in a media query", atRules.media.or_syntax];
  }
}

export function usedInStyles(text) {
  const used = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const guards = node.type === "Atrule" && node.name === "supports" && !/^not\b/.test(generate(node.prelude));
    if (guards) return walk.skip;
    for (const feature of inNode(node, this)) used.push([node.loc.start.line, ...feature]);
  });
  return used;
}

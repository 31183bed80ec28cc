// The features that a script uses with no fallback, as [line, name, entry in the data].

import { parse } from "acorn";
import { ancestor, full } from "acorn-walk";

import { data, lacking } from "./floor.js";

const { builtins, classes, regular_expressions: patterns } = data.javascript;
const GLOBALS = { ...data.api, ...data.api.Window, ...builtins };
const OBJECTS = { window: GLOBALS, document: data.api.Document, navigator: data.api.Navigator, crypto: data.api.Crypto };
const COMMON = /^(Node|Element|Document|HTML(|Form|Input|Button|Dialog|Select|TextArea|Details)Element|Range|Response|URL.*|Blob)$/;

// A script does not say what type a value has, so a member is too new if it is so on every common type that has it.
const members = new Map();
for (const type of [...Object.values(builtins), ...Object.keys(data.api).filter((name) => COMMON.test(name)).map((name) => data.api[name])]) {
  if (lacking(type).length) continue;
  for (const [name, entry] of Object.entries(type)) {
    if (entry.__compat?.status?.standard_track && (!members.has(name) || !lacking(entry).length)) members.set(name, entry);
  }
}

const own = (object, name) => (object && Object.hasOwn(object, name) ? object[name] : undefined);

function* inNode(node, parents, declared) {
  const parent = parents.at(-2);
  const isTested = (parent?.optional && parent.callee === node) || parent?.operator === "typeof" || parent?.operator === "delete";
  if (isTested) return;
  if (node.type === "StaticBlock") yield ["a static block", classes.static?.initialization_blocks ?? classes.static_initialization_blocks];
  if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) yield ["a lookbehind", patterns.lookbehind_assertion];
  if (node.type === "Identifier" && !declared.has(node.name)) yield [node.name, own(GLOBALS, node.name)];
  if (node.type !== "MemberExpression" || node.computed) return;
  const [owner, { name }] = [node.object.name, node.property];
  const type = !declared.has(owner) && (own(OBJECTS, owner) ?? own(GLOBALS, owner));
  const exact = own(type, `${name}_static`) ?? own(type, name);
  if (exact) yield [`${owner}.${name}`, exact];
  else if (parent.callee === node || /[A-Z]|^(inert|popover)$/.test(name)) yield [`.${name}`, members.get(name)];
}

export function usedInScript(text) {
  // Later syntax is a parse error.
  const tree = parse(text, { ecmaVersion: 2022, sourceType: "module", locations: true });
  const [declared, used] = [new Set(), []];
  full(tree, (node) => node.type === "ImportSpecifier" && declared.add(node.local.name));
  ancestor(tree, { VariablePattern: (node) => declared.add(node.name) });
  const visit = (node, _, parents) => {
    for (const feature of inNode(node, parents, declared)) used.push([node.loc.start.line, ...feature]);
  };
  ancestor(tree, { Identifier: visit, MemberExpression: visit, Literal: visit, StaticBlock: visit });
  return used;
}

import { type AnyNode, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { MISSING_METHODS, MISSING_PATHS } from "./built-ins";

/** The last edition whose syntax the floor has in full. The next brought the `v` flag of regular expressions. */
const EDITION = 2023;
const GLOBAL_OBJECT = /^(window|self|globalThis)\./;
const MAKES_ITERATOR = /^(keys|values|entries|matchAll)$/;

function nameOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "MemberExpression" && !node.computed) return nameOf(node.property);
}

function pathOf(node: AnyNode): string | undefined {
  if (node.type !== "MemberExpression") return nameOf(node);
  const owner = pathOf(node.object);
  return owner && `${owner}.${nameOf(node)}`.replace(GLOBAL_OBJECT, "");
}

/** As in `map.values().filter`, where an array has the same method. `Object.values` gives an array. */
function isOfIterator(node: AnyNode): boolean {
  if (node.type !== "MemberExpression" || node.object.type !== "CallExpression") return false;
  const maker = nameOf(node.object.callee) ?? "";
  return MAKES_ITERATOR.test(maker) && (maker === "matchAll" || node.object.arguments.length === 0);
}

function missingAt(node: AnyNode, parent: AnyNode): string | undefined {
  const [name, path] = [nameOf(node), pathOf(node)];
  if (path && MISSING_PATHS.has(path)) return path;
  if (!name || node.type !== "MemberExpression" || parent.type !== "CallExpression" || parent.callee !== node)
    return;
  if (isOfIterator(node) && MISSING_PATHS.has(`Iterator.${name}`)) return `Iterator.${name}`;
  if (MISSING_METHODS.has(name)) return `.${name}()`;
}

/** Whether this only asks if the thing is there. */
function isTest(node: AnyNode, parent: AnyNode): boolean {
  switch (parent.type) {
    case "UnaryExpression":
      return parent.operator === "typeof" || parent.operator === "!";
    case "BinaryExpression":
      return /^[!=]==?$/.test(parent.operator);
    case "LogicalExpression":
      return parent.left === node || node.type === "MemberExpression";
    case "IfStatement":
    case "ConditionalExpression":
      return parent.test === node;
    case "CallExpression":
      return parent.optional && parent.callee === node;
    case "MemberExpression":
      return parent.optional && parent.object === node;
    default:
      return false;
  }
}

/** The name that a module tests for, or gives to a method of its own. */
function providedAt(node: AnyNode, parent: AnyNode): unknown {
  if (node.type === "BinaryExpression" && node.operator === "in" && node.left.type === "Literal")
    return node.left.value;
  if (node.type === "MethodDefinition") return nameOf(node.key);
  return isTest(node, parent) ? nameOf(node) : undefined;
}

/** A built-in has a fallback if the module that uses it, which is the outermost function, also tests for it. */
function newBuiltInsIn(program: AnyNode): string[] {
  const uses: { module: unknown; name: unknown; missing: string }[] = [];
  const provided = new Map<unknown, Set<unknown>>();
  fullAncestor(program, (node, _, ancestors) => {
    const parent = ancestors.at(-2);
    if (!parent) return;
    const module = ancestors.find(({ type }) => type.includes("Function"));
    const name = providedAt(node, parent);
    if (name) provided.set(module, (provided.get(module) ?? new Set()).add(name));
    const missing = missingAt(node, parent);
    if (missing) uses.push({ module, name: nameOf(node), missing });
  });
  return uses.flatMap(({ module, name, missing }) => (provided.get(module)?.has(name) ? [] : missing));
}

/** What a script needs that a browser of the floor lacks. */
export function tooNewInScript(code: string): string[] {
  try {
    return [...new Set(newBuiltInsIn(parse(code, { ecmaVersion: EDITION })))];
  } catch (error) {
    if (error instanceof SyntaxError) return [`syntax: ${error.message}`];
    throw error;
  }
}

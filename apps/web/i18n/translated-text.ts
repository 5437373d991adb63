/*
 * A browser translates a page by swapping its text nodes for <font> elements. React still holds the text
 * nodes: it throws when it removes one or inserts before one, and its changes to one never show.
 * So whenever React touches such a node, the original text is put back first, to be translated again.
 */

/** Neighbouring text nodes, and the elements that stand in their place. */
interface Run {
  texts: Node[];
  fonts: Element[];
}

/** All the runs that were swapped together with a text node. A translation may move words between them. */
const swapped = new WeakMap<Node, Run[]>();
let observer: MutationObserver | undefined;
let guarding = false;

const isFont = (node: Node): node is Element => node.nodeName === "FONT";

function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  const children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of [...records].reverse()) {
    const at = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    children.splice(at, addedNodes.length, ...removedNodes);
  }
  return children;
}

function noteSwap(parent: Node, records: MutationRecord[]): void {
  const before = childrenBefore(parent, records);
  // A run is known by the untouched node that it follows.
  const runs = new Map<Node, Run>();
  const runAfter = (node: Node): Run => {
    const run = runs.get(node) ?? { texts: [], fonts: [] };
    runs.set(node, run);
    return run;
  };
  let last = parent;
  for (const node of before) {
    if (node.parentNode === parent) last = node;
    else if (node instanceof Text) runAfter(last).texts.push(node);
  }
  last = parent;
  for (const node of parent.childNodes) {
    if (before.includes(node)) last = node;
    else if (isFont(node)) runAfter(last).fonts.push(node);
  }
  const together = [...runs.values()];
  for (const text of together.flatMap(({ texts }) => texts)) {
    swapped.set(text, together);
    observer?.observe(text, { characterData: true });
  }
}

function putBack(text: Node): void {
  const runs = text.parentNode ? [] : (swapped.get(text) ?? []);
  const anyFont = runs.flatMap(({ fonts }) => fonts)[0];
  for (const { texts, fonts } of runs) {
    (fonts[0] ?? anyFont)?.before(...texts);
    for (const each of texts) swapped.delete(each);
  }
  for (const { fonts } of runs) for (const font of fonts) font.remove();
}

/** Done only once a page is translated, so that on any other a misplaced node is still an error. */
function guardNodeMethods(): void {
  if (guarding) return;
  guarding = true;
  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    if (child.parentNode !== this) putBack(child);
    if (child.parentNode) removeChild.call(child.parentNode, child);
    return child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(
    this: Node,
    child: Child,
    next: Node | null,
  ): Child {
    if (next && next.parentNode !== this) putBack(next);
    let sibling = next;
    while (sibling && sibling.parentNode !== this) sibling = sibling.parentNode;
    insertBefore.call(this, child, sibling);
    return child;
  };
}

function follow(records: MutationRecord[]): void {
  const translated = new Set<Node>();
  for (const { type, target, addedNodes } of records) {
    if (type === "characterData") putBack(target);
    else if ([...addedNodes].some(isFont)) translated.add(target);
  }
  for (const parent of translated) {
    guardNodeMethods();
    noteSwap(
      parent,
      records.filter(({ target }) => target === parent),
    );
  }
}

export function surviveTranslation(): void {
  observer = new MutationObserver(follow);
  observer.observe(document.documentElement, { subtree: true, childList: true });
}

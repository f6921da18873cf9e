// Describes elements, and brings the document up to date with a description. What is already there
// is changed in place, so the focus, half-typed text and scroll positions survive a redraw.

/**
 * Attributes by name, where false and null mean none; handlers such as `onclick`; and `key`, which
 * tells an element from its siblings, `vars`, its CSS variables, and `ref`, a function that is
 * given the element after each drawing.
 * @typedef {Record<string, any>} Props
 */
/** @typedef {{tag: string, props: Props, children: Child[]}} View */
/** @typedef {View | Element | string} Child An Element is placed, and otherwise left alone. */
/** @typedef {Child | number | boolean | null | undefined | any[]} Content Lists may nest. */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();

/**
 * What was asked for and has yet to be given its element.
 * @type {(() => void)[]}
 */
let refs = [];

/** @param {Content} content @returns {Child[]} */
function flatten(content) {
  if (Array.isArray(content)) return content.flatMap(flatten);
  if (typeof content === "number") return [String(content)];
  return content && content !== true ? [content] : [];
}

/**
 * @param {string} selector A tag and its classes, as in "div.row.dim".
 * @param {Props | null} [props]
 * @param {...Content} children
 * @returns {View}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const all = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: all || null }, children: flatten(children) };
}

/** @param {any} element @param {string} name @param {any} value */
function setProp(element, name, value) {
  if (name === "vars") {
    for (const variable in value) element.style.setProperty(variable, value[variable]);
  } else if (name.startsWith("on")) {
    element[name] = value ?? null;
  } else if (value === false || value === null || value === undefined) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}

/** @param {Element} element @param {View} view */
function update(element, view) {
  const before = drawn.get(element)?.props ?? {};
  for (const name in { ...before, ...view.props }) {
    if (name !== "key" && name !== "ref" && before[name] !== view.props[name])
      setProp(element, name, view.props[name]);
  }
  drawn.set(element, view);
  patch(element, view.children);
  if (view.props.ref) refs.push(() => view.props.ref(element));
}

/**
 * Elements with no key are told apart by tag and first class.
 * @param {View} view
 */
function identity(view) {
  return `${view.tag} ${view.props.key ?? view.props.class?.split(" ")[0]}`;
}

/** @param {Element} parent @returns {Map<string, Node[]>} */
function reusable(parent) {
  const nodes = new Map();
  for (const node of parent.childNodes) {
    const view = drawn.get(node);
    const name = view ? identity(view) : node.nodeName;
    if (!nodes.has(name)) nodes.set(name, []);
    nodes.get(name).push(node);
  }
  return nodes;
}

/** @param {Element} parent @param {Child} child @param {Map<string, Node[]>} old @returns {Node} */
function nodeFor(parent, child, old) {
  if (child instanceof Element) return child;
  if (typeof child === "string") {
    const text = old.get("#text")?.shift() ?? document.createTextNode("");
    if (text.textContent !== child) text.textContent = child;
    return text;
  }
  const space = child.tag === "svg" ? SVG : parent.namespaceURI;
  const element = old.get(identity(child))?.shift() ?? document.createElementNS(space, child.tag);
  update(/** @type {Element} */ (element), child);
  return element;
}

/** @param {Element} parent @param {Child[]} children */
function patch(parent, children) {
  const old = reusable(parent);
  const wanted = children.map((child) => nodeFor(parent, child, old));
  const kept = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();

  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const node of wanted) {
    // To move an element is to take the focus from it, so its neighbours go round it instead.
    if (node === next || (node.parentNode === parent && node.contains(document.activeElement)))
      next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Makes `content` the children of `parent`.
 * @param {Element} parent @param {Content} content
 */
export function draw(parent, content) {
  patch(parent, flatten(content));
  const due = refs;
  refs = [];
  for (const ref of due) ref();
}

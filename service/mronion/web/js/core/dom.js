// Views describe elements with `h`; `draw` brings the document into line with the description.
// Elements are changed in place, so focus and carets survive, and text is only ever text.

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["value", "checked", "selected"]);
const drawn = new WeakMap();

class Description {
  constructor(tag, props, children) {
    Object.assign(this, { tag, props, children });
  }
}

/** `h("p.hint", props?, ...children)`. Children may be nested lists; false and null are gaps. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const props = children[0]?.constructor === Object ? children.shift() : {};
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return new Description(tag, { ...props, class: names || null }, children);
}

export function draw(root, children) {
  const focused = [];
  for (let node = document.activeElement; node; node = node.parentElement) focused.push(node);
  drawChildren(root, children);
  // When the focused control is gone, hidden or disabled, carry on from where it was.
  const isUsable = (node) => node.getClientRects().length && !node.matches(":disabled");
  const nearest = focused.find(isUsable);
  if (nearest && nearest !== focused[0]) focusOn(nearest);
  // Browsers heed `autofocus` once for each page; here it holds whenever the element appears.
  const arrival = root.querySelector("[autofocus]:not([data-arrived])");
  arrival?.toggleAttribute("data-arrived");
  arrival?.focus();
}

export function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Say something to a screen reader. */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

// A child is known by its `key`, or else by its place, gaps included.
function* identify(child, place) {
  if (Array.isArray(child)) {
    for (const [index, each] of child.entries()) yield* identify(each, `${place}.${index}`);
  } else if (child instanceof Description) {
    yield [`${child.tag} ${child.props.key ?? place}`, child];
  } else if (child || child === 0) {
    yield [place, String(child)];
  }
}

function drawChildren(parent, children) {
  const wanted = new Map(identify(children, ""));
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const id = drawn.get(node)?.id;
    if (wanted.has(id)) kept.set(id, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [id, child] of wanted) {
    const node = kept.get(id) ?? create(child, parent);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    if (child instanceof Description) {
      drawProps(node, drawn.get(node)?.props, child.props);
      drawChildren(node, child.children);
    } else if (node.data !== child) node.data = child;
    drawn.set(node, { id, props: child.props });
  }
}

function create(child, parent) {
  if (!(child instanceof Description)) return new Text();
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

function drawProps(element, before, props) {
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name.startsWith("on") || LIVE_PROPERTIES.has(name)) {
      if (element[name] !== value) element[name] = value;
    } else if (name !== "key" && value !== before?.[name]) {
      drawAttribute(element, name, value);
    }
  }
}

function drawAttribute(element, name, value) {
  if (name.startsWith("--")) element.style.setProperty(name, value);
  else if (value === null || value === undefined) element.removeAttribute(name);
  else if (typeof value !== "boolean" || name.startsWith("aria-"))
    element.setAttribute(name, value);
  else element.toggleAttribute(name, value);
}

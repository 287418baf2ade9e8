// The only way the page makes elements. Strings always become text nodes, so users' text stays text.

/** @typedef {Node | string | false | null | undefined | Children} Child A number has to be formatted first. */
/** @typedef {Child[]} Children */

/**
 * Attributes by their HTML names. `onclick` and the like take listeners, `style` takes an object of CSS properties
 * (the content security policy forbids the attribute), and null, undefined or false leaves an attribute out.
 * @typedef {{ [name: string]: unknown }} Props
 */

/**
 * @template {string} S
 * @typedef {S extends `${infer Tag}.${string}` ? Tag : S} TagOf
 */

/**
 * Makes an HTML element: `h("button.primary", { onclick }, label)`. The props are optional.
 * @template {string} S
 * @param {S} selector A tag and any classes.
 * @param {...(Props | Child)} content
 * @returns {TagOf<S> extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[TagOf<S>] : HTMLElement}
 */
export function h(selector, ...content) {
  return /** @type {any} */ (build("http://www.w3.org/1999/xhtml", selector, content));
}

/**
 * Makes an SVG element, as {@link h} does.
 * @template {string} S
 * @param {S} selector
 * @param {...(Props | Child)} content
 * @returns {TagOf<S> extends keyof SVGElementTagNameMap ? SVGElementTagNameMap[TagOf<S>] : SVGElement}
 */
export function svg(selector, ...content) {
  return /** @type {any} */ (build("http://www.w3.org/2000/svg", selector, content));
}

/**
 * Replaces an element's children.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/**
 * Replaces an element's children without losing the keyboard's place: focus moves to the control of the same name, or
 * else to the `autofocus` one, or else to the element.
 * @param {HTMLElement} parent
 * @param {...Child} children
 */
export function redraw(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  fill(parent, children);
  if (!focused) return;
  const nameOf = (/** @type {Element} */ control) => control.ariaLabel ?? control.textContent;
  const controls = [...parent.querySelectorAll("a, summary, :enabled")];
  const successor = controls.find((control) => nameOf(control) === nameOf(focused));
  if (successor instanceof HTMLElement) successor.focus();
  else focusWithin(parent);
}

/**
 * Puts the keyboard on an element's `autofocus` control, or else at its start.
 * @param {HTMLElement} parent
 */
export function focusWithin(parent) {
  const control = parent.querySelector("[autofocus]:not(:disabled)");
  parent.tabIndex = -1;
  (control instanceof HTMLElement ? control : parent).focus({ preventScroll: true });
}

let lastId = 0;

/** An id for tying a label or description to its control. */
export function uniqueId() {
  return `id-${++lastId}`;
}

/**
 * @param {string} namespace
 * @param {string} selector
 * @param {(Props | Child)[]} content
 */
function build(namespace, selector, content) {
  const [tag, ...classes] = selector.split(".");
  const element = /** @type {HTMLElement} */ (document.createElementNS(namespace, tag));
  const props = content[0]?.constructor === Object ? /** @type {Props} */ (content.shift()) : {};
  for (const [name, value] of Object.entries(props)) setProp(element, name, value);
  if (classes.length) element.classList.add(...classes);
  fill(element, /** @type {Children} */ (content));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setProp(element, name, value) {
  if (value == null) return;
  if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
  else if (name === "style") Object.entries(value).forEach(([key, css]) => element.style.setProperty(key, css));
  else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
  else element.setAttribute(name, String(value));
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child == null || child === false) return [];
  return [child];
}

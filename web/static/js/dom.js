// Builds and updates the page. Strings only ever become text, never markup.

/**
 * An element: h("button.main", { onclick: save }, "Save").
 * Children may be nested in lists; null, undefined and false are left out.
 * `key` tells look-alike elements apart when the page is patched.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  const props = rest[0]?.constructor === Object ? rest.shift() : {};
  const className = [...classes, props.class].filter(Boolean).join(" ");
  if (className) element.className = className;
  if (tag === "button") element.type = "button";
  element.append(...nodes(rest));
  element.handlers = {};
  for (const [name, value] of Object.entries(props)) {
    if (name === "class" || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.handlers[name] = element[name] = value;
    else if (name === "key") element.dataset.key = value;
    else if (name === "value" && tag === "textarea") element.defaultValue = value;
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/** A Font Awesome icon. It is decoration, so put words beside it. */
export function icon(name) {
  return h("i.icon", { class: `fa-${name}`, "aria-hidden": true });
}

/** A control under its label. */
export function field(label, control, hint) {
  return h("label.field", h("span", label), control, hint && h("small", hint));
}

/**
 * Makes the children of `parent` match `children`, touching only what differs, so that focus,
 * scrolling, a pressed button and half-typed text all survive an update.
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const place = spare.findIndex((old) => alike(old, fresh));
    return place < 0 ? fresh : update(spare.splice(place, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, place) => {
    if (parent.childNodes[place] !== node)
      parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

function nodes(children) {
  return children
    .flat(Infinity)
    .filter((child) => child !== null && child !== undefined && child !== false && child !== "")
    .map((child) => (child instanceof Node ? child : document.createTextNode(child)));
}

function alike(old, fresh) {
  return (
    old.nodeName === fresh.nodeName &&
    old.dataset?.key === fresh.dataset?.key &&
    old.classList?.[0] === fresh.classList?.[0]
  );
}

function update(old, fresh) {
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  const [value, checked] = [fresh.value, fresh.checked];
  const valueChanged = givenValue(old) !== givenValue(fresh);
  const tickChanged = old.defaultChecked !== fresh.defaultChecked;

  // Whether a <details> is open is the reader's choice.
  const kept = old instanceof HTMLDetailsElement ? "open" : null;
  for (const name of old.getAttributeNames()) {
    if (name !== kept && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value: text } of fresh.attributes) {
    if (name !== kept && old.getAttribute(name) !== text) old.setAttribute(name, text);
  }
  for (const name of Object.keys({ ...old.handlers, ...fresh.handlers })) {
    old[name] = fresh.handlers?.[name] ?? null;
  }
  old.handlers = fresh.handlers;
  patch(old, ...fresh.childNodes);

  if (valueChanged && old !== document.activeElement) old.value = value;
  if (tickChanged) old.checked = checked;
  return old;
}

/** What the code put in a field, as opposed to what has been typed there since. */
function givenValue(element) {
  if (element instanceof HTMLSelectElement) return element.querySelector("[selected]")?.value;
  return element.defaultValue;
}

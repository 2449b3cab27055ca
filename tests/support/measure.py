"""Measures a page as it is drawn: contrast, the size of targets, labels, and fitting the phone."""

MEASURE = """() => {
  const found = [];
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const named = (element) => `<${element.localName}> “${
    (element.ariaLabel ?? element.textContent).trim().slice(0, 40)}”`;

  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (layers) => {
    for (const colour of ["#fff", ...layers]) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) => byte / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const behind = (element) =>
    element ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor] : [];

  for (const element of document.body.querySelectorAll("*")) {
    if (!shown(element) || element.closest(".unseen, svg *")) continue;
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    if (box.width && (box.left < -0.5 || box.right > document.documentElement.clientWidth + 0.5)) {
      found.push(`${named(element)} is off the screen`);
    }

    if ([...element.childNodes].some((node) => node instanceof Text && node.data.trim())) {
      const layers = behind(element);
      const pair = [luminance(layers), luminance([...layers, style.color])];
      const ratio = (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
      const needed = parseFloat(style.fontSize) >= 24 ? 3 : 4.5;
      if (ratio < needed) found.push(`${named(element)} has a contrast of ${ratio.toFixed(1)}`);
    }

    if (element.matches("button, a[href], summary, input, select, textarea")) {
      if (Math.min(box.width, box.height) < 47.5) {
        found.push(`${named(element)} is ${Math.round(box.width)} by ${Math.round(box.height)} px`);
      }
      const isField = element.matches("input, select, textarea");
      const words = isField ? element.labels[0]?.textContent : element.textContent;
      if (!(element.ariaLabel ?? words ?? "").trim()) found.push(`${named(element)} has no label`);
      if (!isField && element.scrollWidth > element.clientWidth + 1) {
        found.push(`${named(element)} overflows`);
      }
    }
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) {
    found.push("the page scrolls sideways");
  }
  return found;
}"""


def problems(page):
    """What would fail wet fingers, weak eyes or a screen reader, in words."""
    page.evaluate("document.fonts.ready.then(() => {})")
    return page.evaluate(MEASURE)

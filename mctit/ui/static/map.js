// The map of the codes: drawing, zoom and pan, and picking the nearest point. templates/code_map.html has its markup.

const PADDING = 0.035; // around the points, as a fraction of the map's side
const MAX_ZOOM = 16;
const DRAG_THRESHOLD_PIXELS = 6;
const MIN_GLYPH_PITCH_PIXELS = 22; // points that are this far apart show their characters
const MIN_GLOSS_PITCH_PIXELS = 56; // likewise their glosses
const MAX_RADIUS_PIXELS = 17;
const ARROW_DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_ZOOM_FACTORS = { "+": 2, "=": 2, "-": 0.5, 0: 0 };
const BROWSING_CONTROLS = "#map canvas, #code-query, #code-search > button";

let isBrowsing = false; // whether the user's last input went to one of BROWSING_CONTROLS

/** `runAction(element, extraArguments)` runs the action of an element. */
export function initializeMap(runAction) {
  let map, shownCode;
  document.addEventListener("rendered", ({ target }) => {
    const element = target.querySelector("#map");
    if (!element) return;
    if (map?.element !== element) map = new CodeMap(element, (code) => runAction(element, { value: String(code) }));
    const page = target.querySelector("#code");
    const hasChanged = shownCode !== page.dataset.code;
    shownCode = page.dataset.code;
    map.update(hasChanged);
    if (hasChanged && shownCode) revealPage(page);
  });
  document.addEventListener("click", ({ target }) => {
    const factor = target.closest("#map-view [data-zoom]")?.dataset.zoom;
    if (factor) map.zoomAtSelection(Number(factor));
    if (target.closest("#show-page")) document.getElementById("code").scrollIntoView({ behavior: "smooth" });
  });
  document.addEventListener("pointerdown", ({ target }) => (isBrowsing = target.matches(BROWSING_CONTROLS)));
  document.addEventListener("keydown", ({ target }) => (isBrowsing = target.matches(BROWSING_CONTROLS)));
}

/** Scroll to the code's page, unless it is below the map and the user is picking points or searching. */
function revealPage(page) {
  const { top } = page.getBoundingClientRect();
  const hasShortcut = document.getElementById("show-page")?.checkVisibility();
  if (top < 0 || (top > innerHeight - 80 && !(isBrowsing && hasShortcut))) page.scrollIntoView();
}

const clamp = (value, min, max) => Math.min(Math.max(value, min), max);

function truncateText(context, text, maxWidth) {
  let truncated = text;
  for (let length = text.length - 1; length && context.measureText(truncated).width > maxWidth; length--) {
    truncated = `${text.slice(0, length).trimEnd()}…`;
  }
  return truncated;
}

/** A position is [x, y] in fractions of the map's side. A location is [x, y] in the atlas, from 0 to 1. */
class CodeMap {
  #zoom = 1;
  #offset = [0, 0]; // the position of the zoomed map's top left corner
  #pointers = new Map(); // the position of each pressed pointer
  #dragPixels = 0;
  #cursorCode = null;
  #frame;

  constructor(element, openCode) {
    Object.assign(this, { element, openCode, canvas: element.querySelector("canvas") });
    const { canvas } = this;
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#release(event);
    canvas.onpointerleave = canvas.onblur = () => this.#setCursor(null);
    canvas.onkeydown = (event) => this.#handleKey(event);
    canvas.addEventListener("wheel", (event) => this.#handleWheel(event), { passive: false });
    const requestDraw = () => this.#requestDraw();
    new ResizeObserver(requestDraw).observe(canvas);
    new MutationObserver(requestDraw).observe(document.body, { attributeFilter: ["class"] }); // light or dark
    document.fonts.addEventListener("loadingdone", requestDraw);
  }

  /** Read the server's data again. With `revealsOpenCode`, pan to the open code if it is out of view. */
  update(revealsOpenCode) {
    if (this.key !== this.canvas.dataset.key) {
      this.key = this.canvas.dataset.key;
      this.points = JSON.parse(this.canvas.dataset.points).map(([x, y, title, glyph, gloss]) => ({ location: [x, y], title, glyph, gloss }));
      const columns = [...new Set(this.points.map(({ location }) => location[0]))].sort((a, b) => a - b);
      const gridPitch = Math.min(...columns.slice(1).map((x, index) => x - columns[index]));
      this.pitch = clamp(gridPitch, 0.5 / Math.sqrt(this.points.length), 0.05);
      this.#cursorCode = null;
    }
    this.legendIndices = this.element.dataset.legendIndices.split(",").map(Number);
    const marker = this.element.querySelector(".marker.open");
    this.openLocation = marker && ["--x", "--y"].map((name) => Number(marker.style.getPropertyValue(name)));
    if (revealsOpenCode && marker) this.#reveal(this.openLocation);
    this.#draw();
  }

  /** Zoom at the cursor or the open code if it is in view, and otherwise at the center. */
  zoomAtSelection(factor) {
    const location = this.points[this.#cursorCode]?.location ?? this.openLocation;
    const position = location && this.#project(location);
    this.#transform(factor, position?.every((value) => value > 0 && value < 1) ? position : [0.5, 0.5]);
  }

  #project(location) {
    return location.map((value, axis) => this.#offset[axis] + this.#zoom * (PADDING + value * (1 - 2 * PADDING)));
  }

  #getPosition({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / width];
  }

  /** Return the code with the least `getCost(dx, dy)` from `position`, or null if every cost is infinite. */
  #findNearestCode(position, getCost = Math.hypot) {
    let [nearestCode, minCost] = [null, Infinity];
    this.points.forEach(({ location }, code) => {
      const [x, y] = this.#project(location);
      const cost = getCost(x - position[0], y - position[1]);
      if (cost < minCost) [nearestCode, minCost] = [code, cost];
    });
    return nearestCode;
  }

  /** Zoom by `factor`, and move what is at the position `from` to `to`. */
  #transform(factor, from, to = from) {
    const zoom = clamp(this.#zoom * factor, 1, MAX_ZOOM);
    this.#offset = this.#offset.map((offset, axis) => clamp(to[axis] - ((from[axis] - offset) * zoom) / this.#zoom, 1 - zoom, 0));
    this.#zoom = zoom;
    this.#requestDraw();
  }

  #reveal(location) {
    const position = this.#project(location);
    if (position.some((value) => value < 0.02 || value > 0.98)) this.#transform(1, position, [0.5, 0.5]);
  }

  #press(event) {
    if (event.button !== 0) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.#dragPixels = this.#pointers.size ? Infinity : 0; // a pinch is never a tap
    this.#pointers.set(event.pointerId, this.#getPosition(event));
  }

  #move(event) {
    const [position, previous] = [this.#getPosition(event), this.#pointers.get(event.pointerId)];
    if (!previous) return this.#setCursor(this.#findNearestCode(position));
    const getDistance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    const [, other] = [...this.#pointers].find(([id]) => id !== event.pointerId) ?? [];
    this.#pointers.set(event.pointerId, position);
    this.#dragPixels += getDistance(position, previous) * this.canvas.clientWidth;
    if (this.#dragPixels > DRAG_THRESHOLD_PIXELS) this.#setCursor(null);
    if (!other) return this.#transform(1, previous, position);
    const getMidpoint = (end) => end.map((value, axis) => (value + other[axis]) / 2);
    const factor = getDistance(position, other) / Math.max(getDistance(previous, other), 1e-3);
    this.#transform(factor, getMidpoint(previous), getMidpoint(position));
  }

  #release(event) {
    const isTap = this.#pointers.delete(event.pointerId) && event.type === "pointerup" && this.#dragPixels <= DRAG_THRESHOLD_PIXELS;
    if (isTap) this.openCode(this.#findNearestCode(this.#getPosition(event)));
  }

  #handleWheel(event) {
    if (this.#zoom === 1 && event.deltaY >= 0 && !event.ctrlKey) return; // the page scrolls
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1); // a trackpad's pinch sets ctrlKey
    this.#transform(2 ** (-clamp(pixels, -200, 200) / 250), this.#getPosition(event));
  }

  #handleKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROW_DIRECTIONS) this.#moveCursor(ARROW_DIRECTIONS[event.key]);
    else if (event.key in KEY_ZOOM_FACTORS) this.zoomAtSelection(KEY_ZOOM_FACTORS[event.key]);
    else if (event.key === "Enter" && this.#cursorCode !== null) this.openCode(this.#cursorCode);
    else return;
    event.preventDefault();
  }

  #moveCursor([directionX, directionY]) {
    const start = this.#project(this.points[this.#cursorCode]?.location ?? this.openLocation ?? [0.5, 0.5]);
    const code = this.#findNearestCode(start, (dx, dy) => {
      const forward = dx * directionX + dy * directionY;
      return forward > 1e-4 ? forward + 3 * Math.abs(dx * directionY - dy * directionX) : Infinity;
    });
    if (code === null) return;
    this.#reveal(this.points[code].location);
    this.#setCursor(code);
  }

  #setCursor(code) {
    this.#cursorCode = code;
    const cursor = this.element.querySelector("#map-cursor");
    cursor.hidden = code === null;
    if (code === null) return;
    const { location, title } = this.points[code];
    const text = `${title} · ${code}`;
    if (cursor.lastChild.textContent !== text) cursor.lastChild.textContent = text;
    const [x, y] = this.#project(location);
    cursor.style.cssText = `--x:${location[0]};--y:${location[1]};--shift-x:${-100 * clamp(x, 0, 1)}%;--side:${y < 0.2 ? 1 : -1}`;
  }

  #requestDraw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const size = this.canvas.clientWidth;
    if (!size) return;
    const [[left, top], span] = [this.#project([0, 0]), this.#zoom * (1 - 2 * PADDING)];
    const pitchPixels = this.pitch * span * size;
    const radius = Math.min(0.43 * pitchPixels, MAX_RADIUS_PIXELS);
    this.element.style.cssText = `--left:${left};--top:${top};--span:${span};--diameter:${2 * radius}px`;
    this.element.classList.toggle("is-zoomed", this.#zoom > 1);
    this.element.classList.toggle("shows-glosses", pitchPixels >= MIN_GLOSS_PITCH_PIXELS);
    this.#drawPoints(size, radius, pitchPixels);
    this.#placeRegions(size);
    this.#setCursor(this.#cursorCode);
  }

  #drawPoints(size, radius, pitchPixels) {
    const { canvas } = this;
    const showsGlyphs = pitchPixels >= MIN_GLYPH_PITCH_PIXELS;
    canvas.width = canvas.height = Math.round(size * devicePixelRatio);
    const context = canvas.getContext("2d");
    const { color, fontFamily } = getComputedStyle(canvas);
    const swatches = this.element.parentElement.querySelectorAll(".swatch");
    const colors = [...swatches].map((swatch) => getComputedStyle(swatch).backgroundColor);
    context.scale(canvas.width / size, canvas.width / size);
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineWidth: 2 });
    this.points.forEach(({ location, glyph, gloss }, code) => {
      const [x, y] = this.#project(location).map((value) => value * size);
      if (Math.min(x, y) < -radius || Math.max(x, y) > size + radius) return;
      context.fillStyle = context.strokeStyle = colors[this.legendIndices[code]];
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.globalAlpha = showsGlyphs ? 0.3 : 1;
      context.fill();
      if (!showsGlyphs) return;
      Object.assign(context, { globalAlpha: 1, fillStyle: color, font: `${1.25 * radius}px ${fontFamily}` });
      context.stroke();
      context.fillText(glyph, x, y + 0.05 * radius);
      if (pitchPixels < MIN_GLOSS_PITCH_PIXELS) return;
      context.font = `11px ${fontFamily}`;
      context.fillText(truncateText(context, gloss, pitchPixels - 4), x, y + radius + 10);
    });
  }

  /** Center each label on its region, inside the map. One that would overlap an earlier label moves down. */
  #placeRegions(size) {
    const boxes = [];
    for (const label of this.element.querySelector("#map-regions").children) {
      const [x, y] = this.#project([Number(label.dataset.x), Number(label.dataset.y)]).map((value) => value * size);
      const { offsetWidth: width, offsetHeight: height } = label;
      const box = { left: clamp(x - width / 2, 2, size - width - 2), top: clamp(y - height / 2, 2, size - height - 2), width };
      const isVisible = Math.min(x, y) >= 0 && Math.max(x, y) <= size;
      const overlaps = (other) =>
        Math.abs(other.top - box.top) < height && other.left < box.left + width && box.left < other.left + other.width;
      while (boxes.some(overlaps)) box.top += 4;
      if (isVisible) boxes.push(box);
      label.style.cssText = `translate:${box.left}px ${box.top}px;visibility:${isVisible ? "visible" : "hidden"}`;
    }
  }
}

// Placing the lines' numbers on the photo. A polygon is a list of [x, y], in pixels of the photo as it is shown.

const HEIGHT = 18;
const DIGIT_WIDTH = 6;
const GAP = 1;
const MAX_LINE_COUNT = 300; // placing them takes quadratic time
const MIN_LETTER_DIFFERENCE = 100; // between the photo and its overlay, summed over the channels; above JPEG's noise
// Where a badge may go, best first: an edge of its line's first row, clockwise from the top, a fraction of that edge,
// and an extra distance from it.
const ANCHORS = [[3, 0.5], [3, 0.5, 8], [3, 0.5, 16], [0, 0.05], [1, 0.5], [2, 0.95], [0, 0.95], [2, 0.05], [0, 0.5], [2, 0.5]];

/** Put each badge beside its line, where it covers no row, no English and no other badge, or else leave it out. */
export function placeBadges(photo) {
  const { width: photoWidth, height: photoHeight } = photo.getBoundingClientRect();
  if (!photoWidth) return;
  const scale = photoWidth / photo.querySelector("svg").viewBox.baseVal.width;
  const readPolygon = ({ points }) => Array.from(points, ({ x, y }) => [scale * x, scale * y]);
  const isInside = ([x, y]) => x >= 0 && y >= 0 && x <= photoWidth && y <= photoHeight;
  const coversEnglish = createEnglishTest(photo, Math.round(photoWidth), Math.round(photoHeight));
  const obstacles = [...photo.querySelectorAll("polygon")].map(readPolygon);
  const badges = [...photo.querySelectorAll("g[data-card]")].slice(0, MAX_LINE_COUNT).flatMap((line) => {
    const { number, card } = line.dataset;
    const width = HEIGHT + DIGIT_WIDTH * (number.length - 1);
    const row = readPolygon(line.firstElementChild);
    const spot = ANCHORS.map(([edge, ...anchor]) => placeOutside(row[edge], row[(edge + 1) % 4], width, ...anchor))
      .filter((corners) => corners.every(isInside))
      .find((corners) => !obstacles.some((obstacle) => intersects(corners, obstacle)) && !coversEnglish(corners));
    if (!spot) return [];
    obstacles.push(spot);
    const badge = Object.assign(document.createElement("span"), { className: "badge", textContent: number });
    badge.dataset.card = card;
    badge.style = `left:${spot[0][0]}px;top:${spot[0][1]}px;width:${width}px;line-height:${HEIGHT}px`;
    return [badge];
  });
  photo.querySelector("#badges").replaceChildren(...badges);
}

/** Return a test of whether the overlay differs from the photo in a rectangle. English can be wider than its row. */
function createEnglishTest(photo, width, height) {
  const images = [...photo.querySelectorAll("img")];
  if (!height || !images.every((image) => image.complete && image.naturalWidth)) return () => false;
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  for (const image of images) {
    canvas.drawImage(image, 0, 0, width, height);
    canvas.globalCompositeOperation = "difference";
  }
  return ([[left, top], , [right, bottom]]) => {
    const { data } = canvas.getImageData(left - GAP, top - GAP, right - left + 3 * GAP, bottom - top + 3 * GAP);
    return data.some((red, index) => index % 4 === 0 && red + data[index + 1] + data[index + 2] > MIN_LETTER_DIFFERENCE);
  };
}

/** Return the outward unit normal of an edge of a clockwise polygon. */
function getNormal([x, y], [endX, endY]) {
  const length = Math.hypot(endX - x, endY - y) || 1;
  return [(endY - y) / length, (x - endX) / length];
}

/** Return the corners of a badge just outside the edge from `start` to `end`. */
function placeOutside(start, end, width, fraction, extraDistance = 0) {
  const normal = getNormal(start, end);
  const distance = (Math.abs(normal[0]) * width + Math.abs(normal[1]) * HEIGHT) / 2 + GAP + extraDistance;
  const [x, y] = start.map((origin, axis) => origin + fraction * (end[axis] - origin) + distance * normal[axis]);
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([dx, dy]) => [x + (dx * width) / 2, y + (dy * HEIGHT) / 2]);
}

/** Two convex polygons are apart if one lies wholly outside an edge of the other. */
function intersects(first, second) {
  const hasSeparatingEdge = (polygon, other) =>
    polygon.some((start, index) => {
      const [normalX, normalY] = getNormal(start, polygon[(index + 1) % polygon.length]);
      return other.every(([x, y]) => (x - start[0]) * normalX + (y - start[1]) * normalY >= 0);
    });
  return !hasSeparatingEdge(first, second) && !hasSeparatingEdge(second, first);
}

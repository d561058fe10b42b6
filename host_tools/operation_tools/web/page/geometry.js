// Points are [x, y], in the board's millimetres.

// Far less than the foil's width, so no movement is fast enough to jump an edge.
const STEP_MM = 0.3;

export const clamp = (number, low, high) => Math.min(Math.max(number, low), high);
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
export const inCircle = (point, { x, y, radius }) => distance(point, [x, y]) <= radius;

/** How far a shape reaches from (0, 0), across or down. */
export const extent = (points) => Math.max(...points.flat().map(Math.abs));

export function inBox([x, y], box, margin = 0) {
  const [across, down] = [x - box.x, y - box.y];
  return across >= -margin && across <= box.width + margin && down >= -margin && down <= box.height + margin;
}

export function circle({ x, y, radius }) {
  return Array.from({ length: 48 }, (_, i) => {
    const angle = (i * Math.PI) / 24;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Every point on the way from one place to another, however far apart two pointer events were. */
export function* sweep(from, to) {
  const steps = Math.max(1, Math.ceil(distance(from, to) / STEP_MM));
  for (let step = 1; step <= steps; step++) yield between(from, to, step / steps);
}

function bounds(points) {
  const [xs, ys] = [points.map((point) => point[0]), points.map((point) => point[1])];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

function inPolygon([x, y], points) {
  let inside = false;
  for (let i = 0, j = points.length - 1; i < points.length; j = i++) {
    const [a, b] = [points[i], points[j]];
    if (a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}

function distanceToSide(point, a, b) {
  const [side, offset] = [minus(b, a), minus(point, a)];
  const along = (offset[0] * side[0] + offset[1] * side[1]) / (side[0] ** 2 + side[1] ** 2) || 0;
  return distance(point, between(a, b, clamp(along, 0, 1)));
}

/** An opening in the board, made of polygons that may overlap. */
export class Opening {
  constructor(polygons) {
    this.polygons = polygons.map((points) => ({ points, box: bounds(points) }));
  }

  contains(point) {
    return this.polygons.some(({ points, box }) => inBox(point, box) && inPolygon(point, points));
  }

  /** Is the point inside, or no further out than this? */
  reaches(point, marginMm) {
    const nearSide = (points) =>
      points.some((a, i) => distanceToSide(point, a, points.at(i - 1)) <= marginMm);
    return (
      this.polygons.some(({ points, box }) => inBox(point, box, marginMm) && nearSide(points)) ||
      this.contains(point)
    );
  }
}

import { Color, Euler, Matrix4, Quaternion, Vector3 } from 'three';

// A surface is `{ vertices, triangles }`. A vertex has a `position` and a `normal`, and may have a
// `color` and joint `weights`.

export const vector = (x = 0, y = 0, z = 0) => new Vector3(x, y, z);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const bothSides = (make) => [-1, 1].flatMap(make);
export const turn = ({ yaw = 0, pitch = 0, roll = 0 }) =>
  new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, 'YXZ'));

/** Joins rows of points into quads. They face you when rows go down and columns go to your right. */
export function sheet(rows) {
  const width = rows[0].length;
  const triangles = rows.slice(1).flatMap((_, row) =>
    times(width - 1, (column) => row * width + column).flatMap((corner) => [
      [corner, corner + width, corner + width + 1],
      [corner, corner + width + 1, corner + 1],
    ]),
  );
  return { vertices: rows.flat().map((position) => ({ position })), triangles };
}

/** Makes one vertex of those in one place, and shades smoothly across them. */
export function smooth({ vertices: corners, triangles: faces }) {
  const places = new Map();
  const vertices = [];
  const indices = corners.map(({ position }) => {
    const key = String(position.toArray().map((part) => Math.round(part * 1e4)));
    if (!places.has(key)) places.set(key, vertices.push({ position, normal: vector() }) - 1);
    return places.get(key);
  });
  const triangles = faces
    .map((face) => face.map((corner) => indices[corner]))
    .filter((face) => new Set(face).size === 3);
  for (const face of triangles) {
    const [a, b, c] = face.map((index) => vertices[index].position);
    const across = b.clone().sub(a).cross(c.clone().sub(a)).normalize();
    for (const index of face) vertices[index].normal.add(across);
  }
  for (const { normal } of vertices) normal.normalize();
  return { vertices, triangles };
}

/** A point on a level circle. At an angle of 0 it is in front, which is −Z. */
export const around = (angle, radius, y, depth = 1) =>
  vector(-Math.sin(angle) * radius, y, -Math.cos(angle) * radius * depth);

/** Spins an outline of `[radius, y]` points, listed from the top, about the Y axis. */
export function lathe(outline, { sides = 10, depth = 1, arc = 2 * Math.PI } = {}) {
  const ring = ([radius, y]) =>
    times(sides + 1, (side) => around((side / sides - 0.5) * arc, radius, y, depth));
  return smooth(sheet(outline.map(ring)));
}

/** An ellipsoid with these radii. */
export function ball([x, y = x, z = x], sides = 8) {
  const rings = Math.ceil(sides * 0.65);
  const outline = times(rings + 1, (ring) => (Math.PI * ring) / rings);
  return lathe(
    outline.map((angle) => [x * Math.sin(angle), y * Math.cos(angle)]),
    { sides, depth: z / x },
  );
}

/** Adds or replaces fields of each vertex. */
export const altered = (surface, change) => ({
  ...surface,
  vertices: surface.vertices.map((vertex) => ({ ...vertex, ...change(vertex) })),
});

export const painted = (surface, color) => altered(surface, () => ({ color: new Color(color) }));

export const transformed = (surface, matrix) =>
  altered(surface, ({ position, normal }) => ({
    position: position.clone().applyMatrix4(matrix),
    normal: normal.clone().transformDirection(matrix),
  }));

export const placed = (surface, position, angles = {}) =>
  transformed(surface, new Matrix4().compose(vector(...position), turn(angles), vector(1, 1, 1)));

export function merged(surfaces) {
  const whole = { vertices: [], triangles: [] };
  for (const { vertices, triangles } of surfaces) {
    whole.triangles.push(...triangles.map((face) => face.map((index) => index + whole.vertices.length)));
    whole.vertices.push(...vertices);
  }
  return whole;
}

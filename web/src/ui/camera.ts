// The geometry of panning and zooming. At zoom 1 the whole box just fits the frame.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** The point of the drawing that is in the middle of the frame. */
export interface Camera extends Point {
  zoom: number;
}

/** The zoom that gives so many pixels to each unit of the drawing. */
export const zoomFor = (box: Box, frame: Size, pixels: number) =>
  (pixels * seen(box, frame, wholeOf(box)).width) / frame.width;

/** On the largest boards, six times is not yet close. */
export const mostZoom = (box: Box, frame: Size) => Math.max(6, zoomFor(box, frame, 1.5));

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export const wholeOf = (box: Box): Camera => ({
  x: box.x + box.width / 2,
  y: box.y + box.height / 2,
  zoom: 1,
});

/** Zoomed in, the board can be pulled this many pixels further, out from under the buttons in its corner. */
const CORNER = 48;

/** The part of the drawing that is seen, which strays off the box little more than it must. */
export function seen(box: Box, frame: Size, camera: Camera): Box {
  const scale = Math.min(frame.width / box.width, frame.height / box.height) * camera.zoom;
  const [width, height] = [frame.width / scale, frame.height / scale];
  const start = (centre: number, length: number, from: number, whole: number, spare = 0) =>
    length >= whole
      ? from + (whole - length) / 2
      : clamp(centre - length / 2, from, from + whole - length + spare);
  return {
    x: start(camera.x, width, box.x, box.width, camera.zoom > 1 ? CORNER / scale : 0),
    y: start(camera.y, height, box.y, box.height),
    width,
    height,
  };
}

/** Zooms by a factor, and brings the point that was at `from` to `to`, both in the frame's pixels. */
export function moved(box: Box, frame: Size, camera: Camera, from: Point, to: Point, factor: number): Camera {
  const before = seen(box, frame, camera);
  const zoom = clamp(camera.zoom * factor, 1, mostZoom(box, frame));
  const unit = before.width / frame.width;
  const nextUnit = (unit * camera.zoom) / zoom;
  return {
    x: before.x + from.x * unit + (frame.width / 2 - to.x) * nextUnit,
    y: before.y + from.y * unit + (frame.height / 2 - to.y) * nextUnit,
    zoom,
  };
}

/** The zoom to begin with: the whole board if that gives so many pixels to a unit. Otherwise it gives at least
    that many, and a few more if they fill the frame. */
export function openingZoom(box: Box, frame: Size, pixels: number): number {
  const least = zoomFor(box, frame, pixels);
  const filling = zoomFor(box, frame, Math.max(frame.width / box.width, frame.height / box.height));
  return least <= 1 ? 1 : clamp(filling, least, least * 1.2);
}

export const countShown = (box: Box, frame: Size, camera: Camera, points: Point[]) => {
  const view = seen(box, frame, camera);
  return points.filter((point) => shows(view, point)).length;
};

function middleOf(points: Point[]): Point {
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  return { x: middle(points.map(({ x }) => x)), y: middle(points.map(({ y }) => y)) };
}

/** The camera moved to the middle of as many of the points as it can show together. */
export function framing(box: Box, frame: Size, camera: Camera, points: Point[]): Camera {
  if (points.length === 0) return camera;
  const { width, height } = seen(box, frame, camera);
  const shownFrom = (centre: Point) => {
    const view = seen(box, frame, { ...camera, ...centre });
    return points.filter((point) => shows(view, point));
  };
  // Each point is tried near each corner of the frame.
  const offsets = [-0.4, 0.4].flatMap((x) => [-0.4, 0.4].map((y) => ({ x: x * width, y: y * height })));
  const most = points
    .flatMap(({ x, y }) => offsets.map((offset) => shownFrom({ x: x + offset.x, y: y + offset.y })))
    .reduce((best, next) => (next.length > best.length ? next : best), shownFrom(middleOf(points)));
  return { ...camera, ...middleOf(most.length > 0 ? most : points) };
}

/** For a frame that has changed its size. A board that was zoomed in keeps its scale, and a whole one stays whole. */
export function resized(box: Box, before: Size, frame: Size, camera: Camera): Camera {
  if (camera.zoom === 1) return camera;
  const pixels = before.width / seen(box, before, camera).width;
  return { ...camera, zoom: clamp(zoomFor(box, frame, pixels), 1, mostZoom(box, frame)) };
}

/** Whether a point is well inside a box. */
export function shows(box: Box, { x, y }: Point): boolean {
  const inside = (at: number, from: number, length: number) =>
    Math.abs(at - from - length / 2) < length * 0.44;
  return inside(x, box.x, box.width) && inside(y, box.y, box.height);
}

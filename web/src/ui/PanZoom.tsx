// An SVG that fills its parent, with wheel, pinch and keys to zoom it and a drag to pan it.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "./Button";
import {
  type Box,
  countShown,
  framing,
  mostZoom,
  moved,
  openingZoom,
  type Point,
  resized,
  seen,
  shows,
  wholeOf,
} from "./camera";
import { type GestureListener, Gestures } from "./gestures";
import { Icon } from "./Icon";
import { useSize } from "./useSize";
import "./panzoom.css";

export type { Box, Point };

export interface Drag {
  /** Whether there is something to drag here. If not, the board pans. */
  start(from: Point): boolean;
  move(to: Point): void;
  /** Null if the drag was called off. */
  end(at: Point | null, touch: boolean): void;
}

/** All points are in the drawing's own coordinates. */
interface Props {
  box: Box;
  /** For a screen reader: what this is and which keys work it. */
  label: string;
  /** Changes whenever a press in the same place would do something else, so that a double press counts once. */
  meaning?: string;
  onTap?(at: Point, touch: boolean): void;
  /** A mouse or a pen only. Null when it leaves. */
  onHover?(at: Point | null): void;
  drag?: Drag;
  onKeyDown?(event: KeyboardEvent): void;
  /** Is brought into view whenever it changes. */
  follow?: Point | null;
  /** It starts zoomed in, if need be, to this many pixels for each unit of the drawing. */
  legible?: { mouse: number; finger: number };
  /** What the player has to choose from. It starts on these, and comes back to them at each new `occasion`. */
  wanted?: Point[];
  occasion?: string | null;
  children: ComponentChildren;
}

const ZOOM_STEP = 1.5;

const byFinger = () => matchMedia("(pointer: coarse)").matches;

export function PanZoom({
  box,
  label,
  meaning,
  onTap,
  onHover,
  drag,
  onKeyDown,
  follow,
  legible,
  wanted = [],
  occasion,
  children,
}: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const frame = useSize(svg, { width: 1, height: 1 });
  const camera = useSignal(wholeOf(box));
  const gestures = useMemo(() => new Gestures(), []);
  const touched = useRef(false);
  const lastOccasion = useRef(occasion);
  const view = seen(box, frame, camera.value);

  const lastFrame = useRef(frame);
  useLayoutEffect(() => {
    camera.value = resized(box, lastFrame.current, frame, camera.value);
    lastFrame.current = frame;
  }, [frame]);

  const measured = frame.width > 1;
  useLayoutEffect(() => {
    if (!measured || !legible) return;
    const zoom = openingZoom(box, frame, byFinger() ? legible.finger : legible.mouse);
    camera.value = framing(box, frame, { ...wholeOf(box), zoom }, wanted);
  }, [measured]);

  useLayoutEffect(() => {
    if (!occasion || occasion === lastOccasion.current) return;
    lastOccasion.current = occasion;
    if (!measured) return;
    const framed = framing(box, frame, camera.value, wanted);
    const [now, then] = [camera.value, framed].map((each) => countShown(box, frame, each, wanted));
    // A mouse is still over the board, which must not slide from under it without need.
    if (byFinger() ? Number(then) > Number(now) : now === 0) camera.value = framed;
  }, [occasion]);

  useEffect(() => {
    if (measured && follow && !shows(seen(box, frame, camera.value), follow))
      camera.value = { ...camera.value, ...follow };
  }, [follow?.x, follow?.y, measured]);

  // Left to itself, the browser makes an unseen fling of a quick drag, and spends the next tap on stopping it.
  useEffect(() => {
    const claim = (event: TouchEvent) =>
      void (gestures.kind !== "tap" && event.cancelable && event.preventDefault());
    svg.current?.addEventListener("touchmove", claim, { passive: false });
  }, []);

  const inFrame = (event: MouseEvent): Point => {
    const { left = 0, top = 0 } = svg.current?.getBoundingClientRect() ?? {};
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const inDrawing = ({ x, y }: Point): Point => ({
    x: view.x + (x * view.width) / frame.width,
    y: view.y + (y * view.height) / frame.height,
  });
  const listener: GestureListener = {
    grab: (from) => drag?.start(inDrawing(from)) ?? false,
    drag: (to) => drag?.move(inDrawing(to)),
    drop: (at) => drag?.end(at && inDrawing(at), touched.current),
    pan(from, to, factor) {
      camera.value = moved(box, frame, camera.value, from, to, factor);
    },
  };
  const zoom = (factor: number, at = { x: frame.width / 2, y: frame.height / 2 }) =>
    listener.pan(at, at, factor);

  const press = (event: PointerEvent) => {
    touched.current = event.pointerType === "touch";
    if (event.button === 0) gestures.press(event.pointerId, inFrame(event), listener);
  };
  const move = (event: PointerEvent) => {
    // The button may have been let go outside, before the pointer was captured.
    if (event.buttons === 0) gestures.release(event.pointerId, null, listener);
    if (gestures.move(event.pointerId, inFrame(event), listener))
      svg.current?.setPointerCapture(event.pointerId);
    else if (event.pointerType !== "touch") onHover?.(inDrawing(inFrame(event)));
  };
  const swallowClick = (event: MouseEvent) => {
    if (gestures.kind !== "tap" && event.detail > 0) event.stopPropagation();
  };
  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    zoom(Math.exp(-pixels / (event.ctrlKey ? 120 : 500)), inFrame(event));
  };
  const key = (event: KeyboardEvent) => {
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
    if (factor && !event.ctrlKey && !event.metaKey) zoom(factor);
    else onKeyDown?.(event);
  };

  return (
    <div class="panzoom">
      <svg
        ref={svg}
        role="application"
        aria-label={label}
        data-meaning={meaning}
        // In SVG, the attribute's name must be in lower case.
        tabindex={0}
        viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={(event) => gestures.release(event.pointerId, inFrame(event), listener)}
        onPointerCancel={(event) => gestures.release(event.pointerId, null, listener)}
        onPointerLeave={(event) => event.pointerType !== "touch" && onHover?.(null)}
        onClickCapture={swallowClick}
        onClick={(event) => onTap?.(inDrawing(inFrame(event)), touched.current)}
        onWheel={wheel}
        onKeyDown={key}
      >
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: its lettering, read in drawing order, is only noise */}
        <g aria-hidden="true">{children}</g>
      </svg>
      <div class="zoom-buttons" data-repeats>
        {camera.value.zoom > 1 && (
          <Button aria-label="Show the whole board" onClick={() => zoom(0)}>
            <Icon name="fit" />
          </Button>
        )}
        <Button
          aria-label="Zoom in"
          disabled={camera.value.zoom >= mostZoom(box, frame)}
          onClick={() => zoom(ZOOM_STEP)}
        >
          <Icon name="plus" />
        </Button>
      </div>
    </div>
  );
}

// The buttons' icons.
const PATHS = {
  close: "M5 5l10 10M15 5L5 15",
  menu: "M3 5h14M3 10h14M3 15h14",
  undo: "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 010 9H8",
  hint: "M7.5 14c0-2.5-2.5-3-2.5-6.5a5 5 0 0110 0c0 3.5-2.5 4-2.5 6.5zM8 17h4",
  back: "M12 4l-6 6 6 6",
  forward: "M8 4l6 6-6 6",
  first: "M15 4l-6 6 6 6M5 4v12",
  last: "M5 4l6 6-6 6M15 4v12",
  play: "M6 4l10 6-10 6z",
  pause: "M7 4v12M13 4v12",
  up: "M10 17V4M5 9l5-5 5 5",
  plus: "M10 4v12M4 10h12",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  log: "M5 3h10v14H5zM8 7h4M8 10h4M8 13h2",
};

export type IconName = keyof typeof PATHS;

/** `turn` is in degrees, clockwise. */
export function Icon({ name, turn = 0 }: { name: IconName; turn?: number }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path transform={`rotate(${turn} 10 10)`} d={PATHS[name]} />
    </svg>
  );
}

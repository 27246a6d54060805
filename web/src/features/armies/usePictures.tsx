// The choice of sending a game with its pictures or without them.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useHeld } from "../editor/Field";
import { picturesSize, withoutPictures } from "./pictures";

/** Gives the file to send, and a tick box if it has pictures. Until that is touched, they go if they fit in `room` letters. */
export function usePictures(file: string, label: string, room: number): [string, ComponentChildren] {
  const [size, bare] = useMemo(() => [picturesSize(file), withoutPictures(file)] as const, [file]);
  const [held, hold] = useHeld<{ wanted: boolean }>(label);
  const wanted = held?.wanted ?? size <= room;
  const box = size > 0 && (
    <label class="row army-send">
      <input
        type="checkbox"
        checked={wanted}
        onChange={(event) => hold({ wanted: event.currentTarget.checked })}
      />
      {label} ({Math.ceil(size / 1000)} KB)
    </label>
  );
  return [wanted ? file : bare, box];
}

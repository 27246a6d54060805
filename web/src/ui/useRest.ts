// Tells where a mouse comes to rest from what it only crosses on its way to a button.
import { useEffect, useRef } from "preact/hooks";

const REST_MS = 250;

/** Call the result at each move. What it was last given runs once the mouse has been still for a moment. */
export function useRest(): (atRest: () => void) => void {
  const timer = useRef<ReturnType<typeof setTimeout>>();
  useEffect(() => () => clearTimeout(timer.current), []);
  return (atRest) => {
    clearTimeout(timer.current);
    timer.current = setTimeout(atRest, REST_MS);
  };
}

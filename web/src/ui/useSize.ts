// Follows the size of an element.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Size } from "./camera";

export function useSize(element: { current: Element | null }, unmeasured: Size): Size {
  const [size, setSize] = useState(unmeasured);
  useLayoutEffect(() => {
    const measure = () => {
      const { width = 0, height = 0 } = element.current?.getBoundingClientRect() ?? {};
      if (width > 0 && height > 0) setSize({ width, height });
    };
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

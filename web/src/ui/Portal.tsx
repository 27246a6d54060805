// Renders at the end of the body, so that a hidden parent does not hide it. preact/compat has a portal, but
// importing it changes how events are named throughout the page.
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

export function Portal({ children }: { children: ComponentChildren }) {
  const host = useMemo(() => document.body.appendChild(document.createElement("div")), []);
  useLayoutEffect(() => render(children, host));
  useLayoutEffect(
    () => () => {
      render(null, host);
      host.remove();
    },
    [host],
  );
  return null;
}

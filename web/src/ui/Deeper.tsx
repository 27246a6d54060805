// Figures that most readers do not need, one click away.
import type { ComponentChildren } from "preact";
import "./controls.css";

export function Deeper({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="deeper">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

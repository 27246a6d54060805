import type { ComponentProps } from "preact";
import "./controls.css";

type Kind = { kind?: "primary" | "plain" | "quiet" };

export function Button({ kind = "plain", class: more = "", ...props }: ComponentProps<"button"> & Kind) {
  return <button type="button" class={`button ${kind} ${more}`} {...props} />;
}

export function LinkButton({ kind = "plain", class: more = "", ...props }: ComponentProps<"a"> & Kind) {
  return <a class={`button ${kind} ${more}`} {...props} />;
}

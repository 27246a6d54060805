// Buttons, and links that look like them.
import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";
import "./controls.css";

type Kind = { kind?: "primary" | "plain" | "quiet" };

export function Button({ kind = "plain", class: more = "", ...props }: ComponentProps<"button"> & Kind) {
  return <button type="button" class={`button ${kind} ${more}`} {...props} />;
}

export function LinkButton({ kind = "plain", class: more = "", ...props }: ComponentProps<"a"> & Kind) {
  return <a class={`button ${kind} ${more}`} {...props} />;
}

export function IconButton({
  icon,
  label,
  ...props
}: ComponentProps<"button"> & { icon: IconName; label: string }) {
  return (
    <Button kind="quiet" aria-label={label} {...props}>
      <Icon name={icon} />
    </Button>
  );
}

// The two places that a game fills on the game screen.
import type { ComponentChildren } from "preact";

type Props = { children: ComponentChildren };

/** Takes all the room that is left, and is the containing block of what is positioned inside it.
    Beside an `upright` board, one that is not much wider than high, the log gets a column of its own. */
export function BoardArea({ children, upright }: Props & { upright?: boolean }) {
  return <div class={upright ? "board-area upright" : "board-area"}>{children}</div>;
}

/** About 340 pixels wide beside the board, or 200 high under it on a phone. `buttons` never scroll away. */
export function PanelArea({ children, buttons }: Props & { buttons?: ComponentChildren }) {
  return (
    <section class="panel-area" aria-label="Orders">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="panel-body" tabIndex={0}>
        {children}
      </div>
      {buttons && <div class="panel-buttons row">{buttons}</div>}
    </section>
  );
}

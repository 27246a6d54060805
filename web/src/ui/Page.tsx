// The frame and the title of a screen, and the way back to a game.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { gameLeft, href, navigate } from "../shell/router";
import "./page.css";

/** Stands before the tab's title, on every screen. */
export const titleMark = signal("");

export function useTitle(title: string): void {
  const whole = titleMark.value + (title ? `${title} · Sandtable` : "Sandtable");
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}

const WAYS_BACK = { game: "Back to your game", lesson: "Back to the lesson", replay: "Back to the replay" };

export function WayBack() {
  const game = gameLeft.value;
  if (!game || game.address === location.hash) return null;
  const follow = (event: MouseEvent) => {
    event.preventDefault();
    navigate(game.address, { data: game.data });
  };
  return (
    <a class="way-back" href={game.address} onClick={follow}>
      {WAYS_BACK[game.kind]}
    </a>
  );
}

/** The frame of any screen but a game's: the way home, the one `h1`, and a sheet of paper. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page">
      <header class="page-head">
        <a class="wordmark" href={href()}>
          Sandtable
        </a>
        <WayBack />
      </header>
      <main class="sheet" data-single-presses>
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}

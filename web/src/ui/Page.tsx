import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { href } from "../shell/router";
import "./page.css";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Sandtable` : "Sandtable";
  }, [title]);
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
      </header>
      <main class="sheet">
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}

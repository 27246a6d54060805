// The start screen: the player's games, and the shipped scenarios.
import { useEffect, useRef, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { Position } from "../../engine/engine";
import type { Shipped } from "../../engine/types";
import { FeatureParts, features } from "../../shell/features";
import { type GameModule, gameModule, games } from "../../shell/games";
import { href } from "../../shell/router";
import { LinkButton } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { count } from "../../ui/format";
import { useTitle } from "../../ui/Page";
import { Silhouette } from "../../ui/Silhouette";
import { Settings } from "../Settings";
import { BackupForm } from "./BackupForm";
import { OpenForm } from "./OpenForm";
import { SavedGames } from "./SavedGames";
import "./start.css";

type Offer = Shipped & Position;

let offers: Offer[] | undefined;

/** The shipped scenarios, each at its start. */
function shipped(): Offer[] {
  offers ??= engine
    .scenarios()
    .map((each) => ({ ...each, ...engine.read(each.text, (game) => game.position()) }));
  return offers;
}

export function StartScreen() {
  useTitle("");
  const listed = [...games].sort(([, a], [, b]) => a.order - b.order);
  return (
    <div class="start">
      <header class="masthead">
        <Frieze />
        <h1>Sandtable</h1>
        <p>Table-top wargames by the old rules, with an opponent who is always free.</p>
        <nav class="row" aria-label="Main">
          <DialogButton kind="quiet" label="Open a game">
            {(close) => <OpenForm onDone={close} />}
          </DialogButton>
          {features
            .flatMap((feature) => feature.links ?? [])
            .map((link) => (
              <LinkButton key={link.href} kind="quiet" href={link.href}>
                {link.label}
              </LinkButton>
            ))}
          <DialogButton kind="quiet" label="Back up or restore">
            {() => <BackupForm />}
          </DialogButton>
          <DialogButton kind="quiet" label="Settings">
            {() => <Settings />}
          </DialogButton>
        </nav>
      </header>
      <main>
        <SavedGames />
        <FeatureParts part="StartSection" />
        {listed.map(([name, module]) => (
          <GameSection key={name} name={name} module={module} />
        ))}
      </main>
      <footer class="soft">
        Sandtable {engine.version()}. This one file is the whole program, and works offline.
      </footer>
    </div>
  );
}

const PARADE = ["gun", "foot", "foot", "foot", "horse"] as const;
const HOST = ["maxim", "spearman", "spearman", "spearman", "lancer"] as const;
const PARADE_X = [-168, -128, -110, -92, -52];

function Frieze() {
  const size = (index: number) => (index === 4 ? 54 : 42);
  const rank = (figures: typeof PARADE | typeof HOST, flip: boolean) =>
    figures.map((figure, index) => (
      <Silhouette
        key={index}
        figure={figure}
        x={(PARADE_X[index] ?? 0) * (flip ? -1 : 1)}
        y={-0.46 * size(index)}
        size={size(index)}
        flip={flip}
      />
    ));
  return (
    <svg class="frieze" viewBox="-210 -54 420 56" aria-hidden="true">
      <g style={{ color: "var(--red-ink)" }}>{rank(PARADE, false)}</g>
      <g style={{ color: "var(--blue-ink)" }}>{rank(HOST, true)}</g>
      <path d="M-210 .5H210" stroke="var(--ink-soft)" />
    </svg>
  );
}

function GameSection({ name, module }: { name: string; module: GameModule }) {
  const scenarios = shipped().filter((offer) => offer.game === name);
  const title = scenarios[0]?.scenario.gameTitle;
  if (!title) return null;
  return (
    <section aria-label={title}>
      <div class="list-head">
        <div>
          <h2>{title}</h2>
          <p class="soft">{module.summary}</p>
        </div>
        <div class="row">
          {module.lesson && (
            <LinkButton kind="primary" href={href("lesson", name)} title={module.lesson.summary}>
              {module.lesson.title}
            </LinkButton>
          )}
          <LinkButton href={href("rules", name)} aria-label={`Rules of ${title}`}>
            Rules
          </LinkButton>
        </div>
      </div>
      <ul class="offers bare-list">
        {scenarios.map((offer) => (
          <Card key={offer.name} offer={offer} />
        ))}
      </ul>
    </section>
  );
}

/** The maps take longer to draw than all the rest, so each waits until it is this near to the screen. */
const PICTURE_LEAD = "100px";

function Card({ offer }: { offer: Offer }) {
  const { name, title, scenario, view } = offer;
  const [due, setDue] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) setDue(true);
      },
      { rootMargin: PICTURE_LEAD },
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const { Picture } = gameModule(view.game);
  return (
    <li class="offer">
      <div class="offer-picture" ref={frame}>
        {due && <Picture scenario={scenario} view={view} small />}
      </div>
      <div class="offer-words">
        <h3>
          <a href={href("scenario", name)}>{title}</a>
        </h3>
        <p class="offer-briefing">{scenario.briefing[0]}</p>
        <p class="caption">
          {[count(scenario.limit, scenario.roundName), scenario.ruleSet?.title].filter(Boolean).join(" · ")}
        </p>
      </div>
    </li>
  );
}

// What a player has added to one game's report, and the saved game in which it is kept.
import { signal } from "@preact/signals";
import { engine } from "../../engine/client";
import type { Comment } from "../../engine/types";
import { reasonOf } from "../../engine/wasm";
import { notify } from "../../shell/notices";
import { href, keepInHistory } from "../../shell/router";
import { encode, keepForTab, readForTab } from "../../shell/storage";
import { storeGame } from "../../table/local";
import { listSaves, readSave, saveSlot } from "../../table/saves";
import { seatingOf } from "../../table/seating";
import { recordOf, withCommentary } from "./commentary";

/** Typing is kept after a pause, as a game with photographs takes a while to store. */
const PAUSE_MS = 400;
const UNFINISHED = "report-typed-in";

const commentsIn = (file: string) => engine.read(file, (game) => game.commentary());

export class Notebook {
  readonly comments = signal<Comment[]>([]);
  /** Why the latest is not stored. */
  readonly failure = signal<string | null>(null);
  private id?: string;
  private timer?: ReturnType<typeof setTimeout>;

  /** A game by link or e-mail comes with nothing written, and finds what was written in its copy. */
  constructor(private readonly opened: string) {
    const [record, own] = [recordOf(opened), commentsIn(opened)];
    // What is typed just before a reload reaches the save, but comes too late for the tab's history.
    const reloaded = readForTab(UNFINISHED);
    keepForTab(UNFINISHED, "");
    const home = listSaves().find(
      ({ id, save }) =>
        save &&
        recordOf(save.file) === record &&
        (id === reloaded ||
          own.length === 0 ||
          JSON.stringify(commentsIn(save.file)) === JSON.stringify(own)),
    );
    this.id = home?.id;
    this.comments.value = home?.save ? commentsIn(home.save.file) : own;
  }

  get file(): string {
    return withCommentary(engine, this.opened, this.comments.value);
  }

  type(comments: Comment[]): void {
    this.comments.value = comments;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.flush, PAUSE_MS);
  }

  readonly flush = (): void => {
    if (this.timer !== undefined) this.failure.value = this.keep(this.comments.value) ?? this.failure.value;
  };

  /** The page is going away. */
  readonly leave = (): void => {
    if (this.timer === undefined) return;
    this.flush();
    keepForTab(UNFINISHED, this.id ?? "");
  };

  /** Null when they are taken. Otherwise the engine's reason, and nothing has changed. */
  keep(comments: Comment[]): string | null {
    let file: string;
    try {
      file = engine.read(withCommentary(engine, this.opened, comments), (game) => game.save());
    } catch (error) {
      return reasonOf(error);
    }
    clearTimeout(this.timer);
    this.timer = undefined;
    this.comments.value = comments;
    this.store(file);
    // A page that `sandtable report` wrote has no address yet, and would come back as it was written.
    if (location.hash === "") history.replaceState(null, "", href("report"));
    if (location.hash === href("report")) keepInHistory(file);
    return null;
  }

  private store(file: string): void {
    const save = this.id && readSave(this.id)?.save;
    if (save) {
      // It may have been played on since.
      const latest = withCommentary(engine, save.file, this.comments.value);
      saveSlot(this.id).write(encode({ ...save, file: engine.read(latest, (game) => game.save()) }));
    } else {
      const seat = (side: "red" | "blue") => {
        const was = seatingOf(file)?.seats[side];
        return was?.kind === "computer" ? was : ({ kind: "human" } as const);
      };
      this.id = storeGame(file, { red: seat("red"), blue: seat("blue") });
      notify("This game is now kept under “Your games”, with what you add to its report.");
    }
    this.failure.value = saveSlot(this.id).failure.value;
  }
}

// A scenario's text, changed a statement at a time. Lines that a change does not touch stay exactly as they
// were typed, and no comment is ever lost. The engine has read each line, and alone judges it.
import type { Header, Statement } from "../../engine/types";

/** As a pattern, it fits a statement that begins with these words: "*" fits any word, and "a|b" either. */
export type Words = readonly string[];

/** Which word holds a name, such as a troop's, in each statement that has one. */
export type Uses = Record<string, number>;

/** One that a change has just written has no `places` until the engine has read it. */
export type Line = Omit<Statement, "line"> & { text: string };

const lower = (word = "") => word.toLowerCase();

const fits = (words: Words, pattern: Words) =>
  pattern.length <= words.length &&
  pattern.every((word, index) => word === "*" || lower(word).split("|").includes(lower(words[index])));

/** What goes before a statement that holds only in a layer: `if NAME`. */
const PREFIX = 2;

function written(body: string, comment = "", prefix: Words = []): Line {
  const words = body ? [...prefix, ...body.split(" ").filter(Boolean)] : [];
  return { text: [...words, comment].join(" ").trim(), words, places: [], comment, refused: false };
}

/** What was typed into a field, as the free text of one statement. */
export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

/** The statement with one word changed. */
export const withWord = (words: Words, index: number, word: string) =>
  words.map((old, at) => (at === index ? word : old)).join(" ");

export class Script {
  private lines: Line[];
  private readonly inner = new WeakMap<Line, Line>();

  /** In a `layer`, which is a result of a choice or an event, only the statements under its `if` are seen, and
      new ones are written under it. */
  constructor(
    text: string,
    { statements }: Header,
    public layer = "",
  ) {
    const read = new Map(statements.map((statement) => [statement.line, statement]));
    this.lines = text.split("\n").map((line, at) => ({ ...(read.get(at + 1) ?? written("")), text: line }));
  }

  get text(): string {
    return this.lines.map(({ text }) => text).join("\n");
  }

  /** A line, counted from 1. It has no words unless it holds a statement. */
  at(number: number): Line {
    return this.lines[number - 1] ?? written("");
  }

  find(pattern: Words): Line[] {
    return this.lines.flatMap((line) => this.fitting(line, pattern) ?? []);
  }

  /** Whether the statement on a line, counted from 1, is one that this layer can change. */
  sees(number: number): boolean {
    return this.fitting(this.at(number), []) !== undefined;
  }

  /** In a layer, the statements that hold in every game, which it cannot change. */
  beneath(pattern: Words): Line[] {
    return this.layer ? this.lines.filter(({ words }) => fits(words, pattern)) : [];
  }

  /** Makes a change in another layer, or with "" in none. */
  within(layer: string, change: (script: Script) => void): void {
    const own = this.layer;
    this.layer = layer;
    change(this);
    this.layer = own;
  }

  /** Makes a change in no layer, and then in each. It must not matter if it is made twice. */
  everywhere(change: (script: Script) => void): void {
    const layers = this.lines.flatMap(({ words }) =>
      fits(words, ["if", "*"]) ? lower(words[1]).split("/") : [],
    );
    for (const layer of new Set(["", ...layers])) this.within(layer, change);
  }

  /** The line as this layer sees it, if it does, and if that fits. */
  private fitting(line: Line, pattern: Words): Line | undefined {
    if (!this.layer) return fits(line.words, pattern) ? line : undefined;
    if (!fits(line.words, ["if"]) || !lower(line.words[1]).split("/").includes(this.layer)) return undefined;
    const inner = this.inner.get(line) ?? {
      ...line,
      words: line.words.slice(PREFIX),
      places: line.places.slice(PREFIX),
    };
    this.inner.set(line, inner);
    return fits(inner.words, pattern) ? inner : undefined;
  }

  /** Offers each statement that fits, in order. `change` gives the statements that take its place, or nothing to
      leave it alone. */
  amend(pattern: Words, change: (words: Words, line: Line) => string[] | undefined): void {
    this.lines = this.lines.flatMap((line) => {
      const seen = this.fitting(line, pattern);
      const bodies = seen && change(seen.words, seen);
      if (!bodies) return line;
      const prefix = line.words.slice(0, this.layer ? PREFIX : 0);
      const [first = "", ...rest] = bodies;
      const head = first === seen.words.join(" ") ? line : written(first, line.comment, prefix);
      return [head, ...rest.map((body) => written(body, "", prefix))].filter(({ text }) => text);
    });
  }

  /** Adds statements after the last that fits `near`, whose patterns are tried in turn, or else after the last with
      their keyword. Failing that, they begin a paragraph at the header's end. */
  add(bodies: string[], ...near: Words[]): void {
    if (bodies.length === 0) return;
    const patterns = [...near, written(bodies[0] ?? "").words.slice(0, 1), ...(this.layer ? [[]] : [])];
    const kin = patterns
      .map((pattern) => this.lines.findLastIndex((line) => this.fitting(line, pattern)))
      .find((index) => index >= 0);
    const after = kin ?? this.lines.findLastIndex(({ words }) => words.length > 0);
    const added = kin === undefined ? ["", ...bodies] : bodies;
    this.lines.splice(
      after + 1,
      0,
      ...added.map((body) => written(body, "", this.layer ? ["if", this.layer] : [])),
    );
  }

  /** Makes these the only statements that fit, in the places of those that did. */
  set(pattern: Words, bodies: string[], ...near: Words[]): void {
    let left = this.find(pattern).length;
    if (left === 0) this.add(bodies, ...near);
    else {
      const waiting = [...bodies];
      this.amend(pattern, () => waiting.splice(0, --left > 0 ? 1 : waiting.length));
    }
  }

  /** Sets one statement of which `value` is the end. An empty value removes it. */
  state(start: Words, value: string | number | null, ...near: Words[]): void {
    const end = oneLine(String(value ?? ""));
    this.set(start, end ? [[...start, end].join(" ")] : [], ...near);
  }

  remove(pattern: Words): void {
    this.amend(pattern, () => []);
  }

  /** Removes the statement on a line, counted from 1. */
  removeAt(number: number): void {
    this.rewrite(new Map([[number, []]]));
  }

  /** Puts statements in the places of those on these lines, counted from 1. */
  rewrite(bodies: Map<number, string[]>): void {
    const byLine = new Map([...bodies].map(([number, each]) => [this.fitting(this.at(number), []), each]));
    this.amend([], (_, line) => byLine.get(line));
  }

  /** Changes a name wherever it stands, or with null removes each statement that has it. */
  rename(uses: Uses, old: string, name: string | null): void {
    this.everywhere(() => {
      for (const [keyword, index] of Object.entries(uses))
        this.amend([keyword], (words) => {
          if (words[index] !== old) return undefined;
          return name === null ? [] : [withWord(words, index, name)];
        });
    });
  }
}

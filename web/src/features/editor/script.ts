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

function written(body: string, comment = ""): Line {
  const words = body.split(" ").filter(Boolean);
  return { text: [...words, comment].join(" ").trim(), words, places: [], comment, refused: false };
}

/** What was typed into a field, as the free text of one statement. */
export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

/** The statement with one word changed. */
export const withWord = (words: Words, index: number, word: string) =>
  words.map((old, at) => (at === index ? word : old)).join(" ");

export class Script {
  private lines: Line[];

  constructor(text: string, { statements }: Header) {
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
    return this.lines.filter(({ words }) => fits(words, pattern));
  }

  /** Offers each statement that fits, in order. `change` gives the statements that take its place, or nothing to
      leave it alone. */
  amend(pattern: Words, change: (words: Words, line: Line) => string[] | undefined): void {
    this.lines = this.lines.flatMap((line) => {
      const bodies = fits(line.words, pattern) ? change(line.words, line) : undefined;
      if (!bodies) return line;
      const [first = "", ...rest] = bodies;
      const head = first === line.words.join(" ") ? line : written(first, line.comment);
      return [head, ...rest.map((body) => written(body))].filter(({ text }) => text);
    });
  }

  /** Adds statements after the last that fits `near`, whose patterns are tried in turn, or else after the last with
      their keyword. Failing that, they begin a paragraph at the header's end. */
  add(bodies: string[], ...near: Words[]): void {
    if (bodies.length === 0) return;
    const patterns = [...near, written(bodies[0] ?? "").words.slice(0, 1)];
    const kin = patterns
      .map((pattern) => this.lines.findLastIndex(({ words }) => fits(words, pattern)))
      .find((index) => index >= 0);
    const after = kin ?? this.lines.findLastIndex(({ words }) => words.length > 0);
    const added = kin === undefined ? ["", ...bodies] : bodies;
    this.lines.splice(after + 1, 0, ...added.map((body) => written(body)));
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
    const byLine = new Map([...bodies].map(([number, each]) => [this.at(number), each]));
    this.amend([], (_, line) => byLine.get(line));
  }

  /** Changes a name wherever it stands, or with null removes each statement that has it. */
  rename(uses: Uses, old: string, name: string | null): void {
    for (const [keyword, index] of Object.entries(uses))
      this.amend([keyword], (words) => {
        if (words[index] !== old) return undefined;
        return name === null ? [] : [withWord(words, index, name)];
      });
  }
}

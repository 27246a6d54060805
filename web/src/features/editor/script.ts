// A scenario's text, changed a statement at a time. Lines that a change does not touch stay exactly as they
// were typed, and no comment is ever lost. Nothing here judges a statement: the engine does.

/** The statements of every game that end in free text, where a `#` begins no comment. */
const COMMON_PROSE = ["title", "side", "briefing", "orders", "credit"];

/** Lower-case words. As a pattern, it fits a statement that begins with them: "*" fits any word, and "a|b" either. */
export type Words = readonly string[];

interface Line {
  text: string;
  words: string[];
  /** The statement without its comment. */
  body: string;
  comment: string;
}

const split = (body: string) => body.split(/[\s,]+/).filter(Boolean);

const fits = (words: Words, pattern: Words) =>
  pattern.length <= words.length &&
  pattern.every((word, index) => word === "*" || word.split("|").includes(words[index] ?? ""));

/** What was typed into a field, as the free text of one statement. */
export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

export class Script {
  private lines: Line[];

  /** `prose` names the game's own statements that end in free text. */
  constructor(
    text: string,
    private readonly prose: Words = [],
  ) {
    this.lines = text.split("\n").map((line) => this.parse(line));
  }

  get text(): string {
    return this.lines.map(({ text }) => text).join("\n");
  }

  /** The words of a line, counted from 1. */
  wordsAt(line: number): Words {
    return this.lines[line - 1]?.words ?? [];
  }

  /** The number of the first line that fits, or 0. */
  lineOf(pattern: Words): number {
    return this.lines.findIndex(({ words }) => fits(words, pattern)) + 1;
  }

  find(pattern: Words): Words[] {
    return this.header.map(({ words }) => words).filter((words) => fits(words, pattern));
  }

  /** Offers each statement that fits, in order, as words and as written. `change` gives the statements that take
      its place, or nothing to leave it alone. */
  amend(pattern: Words, change: (words: Words, body: string) => string[] | undefined): void {
    const { header } = this;
    const amended = header.flatMap((line) => {
      const bodies = fits(line.words, pattern) ? change(line.words, line.body) : undefined;
      return bodies ? this.rewritten(line, bodies) : [line];
    });
    this.lines = [...amended, ...this.lines.slice(header.length)];
  }

  /** Adds statements after the last that fits `near`, whose patterns are tried in turn, or else after the last with
      their keyword. Failing that, they begin a paragraph at the header's end. */
  add(bodies: string[], ...near: Words[]): void {
    if (bodies.length === 0) return;
    const { header } = this;
    const patterns = [...near, split(bodies[0] ?? "").slice(0, 1)];
    const kin = patterns
      .map((pattern) => header.findLastIndex(({ words }) => fits(words, pattern)))
      .find((index) => index >= 0);
    const after = kin ?? header.findLastIndex(({ text }) => text.trim() !== "");
    const added = kin === undefined ? ["", ...bodies] : bodies;
    this.lines.splice(after + 1, 0, ...added.map((body) => this.parse(body)));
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

  private get header(): Line[] {
    const play = this.lines.findIndex(({ words }) => words.length === 1 && words[0] === "play");
    return play < 0 ? this.lines : this.lines.slice(0, play);
  }

  private parse(text: string): Line {
    const bare = text.replace(/^[>\s]+/, "");
    const keyword = split(bare)[0]?.toLowerCase() ?? "";
    const free = COMMON_PROSE.includes(keyword) || this.prose.includes(keyword);
    const start = free ? -1 : bare.search(/(^|[\s,]+)#/);
    const body = start < 0 ? bare : bare.slice(0, start);
    return { text, body, words: split(body.toLowerCase()), comment: bare.slice(body.length) };
  }

  private rewritten(line: Line, [first, ...rest]: string[]): Line[] {
    const comment = line.comment.replace(/^[\s,]+/, "");
    if (first === undefined) return comment ? [this.parse(comment)] : [];
    const head = first === line.body ? line : this.parse(first + line.comment);
    return [head, ...rest.map((body) => this.parse(body))];
  }
}

/** The statement with one word changed, and the rest as written. */
export function withWord(body: string, index: number, word: string): string {
  let count = 0;
  return body.replace(/[^\s,]+/g, (old) => (count++ === index ? word : old));
}

/** The text up to `play`, with plain line ends. */
export function headerOf(file: string): string {
  const text = file.replace(/\r\n?/g, "\n");
  const play = text.search(/^[> \t]*play[ \t]*(#.*)?$/im);
  return play < 0 ? text : text.slice(0, play);
}

// A game's pictures as its `image` statements: into the text, and out of it for a link or a letter.
import type { Script } from "../editor/script";

/** One line of a picture. */
export const IMAGE_LINE = /^image \S+ [\w+/= ]+$/;

/** Words that are shorter than a mail program's line, in lines that are shorter than the engine's. */
const WORD = /.{1,56}/g;
const WORDS_IN_A_LINE = 64;

/** The base64 of a `data:` address, as statements that each begin with `start`. */
export function inLines(start: string, address: string): string[] {
  const words = address.slice(address.indexOf(",") + 1).match(WORD) ?? [];
  const lines: string[] = [];
  while (words.length > 0) lines.push(`${start} ${words.splice(0, WORDS_IN_A_LINE).join(" ")}`);
  return lines;
}

/** Statements that use pictures, and the pictures' own. */
export class Writing {
  readonly statements: string[] = [];
  readonly images: string[] = [];

  /** Its pictures' names begin with `prefix`, and are none of those that are `taken`. */
  constructor(
    private readonly prefix: string,
    private readonly taken = new Set<string>(),
  ) {}

  say(...words: (string | number | undefined)[]): void {
    this.statements.push(words.filter((word) => word !== undefined && word !== "").join(" "));
  }

  /** Adds a picture, and gives its name. */
  picture(address: string): string {
    let number = 1;
    while (this.taken.has(`${this.prefix}-${number}`)) number++;
    const name = `${this.prefix}-${number}`;
    this.taken.add(name);
    this.images.push(...inLines(`image ${name}`, address));
    return name;
  }
}

/** Drops the pictures that no statement uses any more, and gives the names that are in use. */
export function pruneImages(script: Script): Set<string> {
  const named = (pattern: string[]) => script.find(pattern).map(({ words }) => words[pattern.length] ?? "");
  const used = new Set([
    ...named(["flag", "*", "image"]),
    ...named(["look", "*", "*", "image"]),
    ...named(["report-photo", "*"]),
  ]);
  script.amend(["image"], ([, name = ""]) => (used.has(name) ? undefined : []));
  return used;
}

const imageLines = (file: string) => file.split("\n").filter((line) => IMAGE_LINE.test(line));

export const picturesSize = (file: string) => imageLines(file).join("\n").length;

/** It is the same game, drawn with the usual figures. */
export const withoutPictures = (file: string) =>
  file
    .split("\n")
    .filter((line) => !IMAGE_LINE.test(line))
    .join("\n");

/** A saved game that came without its pictures gets those of an earlier copy. */
export function withPicturesOf(file: string, earlier: string): string {
  const lines = picturesSize(file) > 0 ? [] : imageLines(earlier);
  return file.replace(/^game .*/m, (game) => [game, ...lines].join("\n"));
}

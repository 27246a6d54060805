// The plain letters of release 0.1: a game file, whose comments let the page join lines that were broken.
import type { Side } from "../../engine/types";

export interface PlainLetter {
  /** The game file. */
  file: string;
  /** Who sent it, if it still has its last line. */
  from?: Side;
  /** The sender's staff may make their decisions during the other side's turn. */
  staff: boolean;
}

/** Mail programs break lines at 72 columns or so, quoting marks included. */
const SAFE_COLUMNS = 60;
const OPENING = "Here is our game. To see it, copy this whole message";
const FIRST_LINE = /^sandtable 1$/i;
const WORD_COUNT = /^# (\d+) words$/;
const LAST_LINE = /^# sent by (red|blue)(, staff may act)?$/;
const GAME_MARK = /^[>\s]*# by e-mail ([0-9a-f]{12})\s*$/m;
/** What begins a signature, or a quoted letter. */
const POSTSCRIPT = /^(--$|_{5}|-{3,} ?\w|On .*(wrote:|\d)|From: |Sent from )/;

/** Other kinds of space may be part of a title, and stay. */
const wordsOf = (line: string) => line.split(/[ \t\u00a0]+/).filter(Boolean);

/** The file, with a comment that tells this game from the player's others. */
export function markGame(file: string, id: string): string {
  const lines = file.split("\n").filter((line) => !GAME_MARK.test(line) && !LAST_LINE.test(line));
  lines.splice(lines.findIndex((line) => line.startsWith("game ")) + 1, 0, `# by e-mail ${id}`);
  return lines.join("\n");
}

export const gameMarkOf = (text: string) => GAME_MARK.exec(text.replaceAll("\u00a0", " "))?.[1];

/** Whether the text is a letter or what is left of one, and no mere game file. */
export const isPlainLetter = (text: string) =>
  text.includes(OPENING) || (gameMarkOf(text) !== undefined && /#\ssent\sby\s(red|blue)\b/.test(text));

export function writePlain({ file, from, staff }: PlainLetter & { from: Side }): string {
  const lines = file.trimEnd().split("\n");
  return [
    `${OPENING} and paste it into the Sandtable page.`,
    "If you have no such page, ask me for it: it is one file, and opens in any browser.",
    "",
    ...lines.flatMap((line) =>
      line.length > SAFE_COLUMNS ? [`# ${wordsOf(line).length} words`, line] : [line],
    ),
    `# sent by ${from}${staff ? ", staff may act" : ""}`,
    "",
  ].join("\n");
}

function joinBrokenLines(lines: string[]): string[] {
  const joined: string[] = [];
  let owed = 0;
  for (const line of lines) {
    const count = owed > 0 ? null : WORD_COUNT.exec(line);
    if (count) {
      owed = Number(count[1]);
      joined.push("");
    } else if (owed > 0) {
      owed -= wordsOf(line).length;
      joined.push(`${joined.pop()} ${line}`.trim());
    } else joined.push(line);
  }
  return joined;
}

/** Where the game may end, the latest first: somebody with only a text editor adds moves below the last line. */
function readings(lines: string[]): PlainLetter[] {
  const signed = lines.findLastIndex((line) => LAST_LINE.test(line));
  const [, from, staff] = LAST_LINE.exec(lines[signed] ?? "") ?? [];
  const postscript = lines.findIndex((line, index) => index > signed && POSTSCRIPT.test(line));
  const ends = new Set([postscript < 0 ? lines.length : postscript, ...(signed < 0 ? [] : [signed + 1])]);
  return [...ends].map((end) => ({
    file: `${lines
      .slice(0, end)
      .filter((line) => !LAST_LINE.test(line))
      .join("\n")}\n`,
    ...(end === signed + 1 && { from: from as Side }),
    staff: end === signed + 1 && Boolean(staff),
  }));
}

export interface FoundPlain {
  /** The ways in which it may be read, the longest first. */
  ways: PlainLetter[];
  /** It opens as a letter does, and has no last line. A bare game file has neither. */
  cut: boolean;
}

/** Each game in a message. A reply often quotes the earlier letters. */
export function findPlain(message: string): FoundPlain[] {
  const lines = message
    .split(/\r\n?|\n/)
    .map((line) => wordsOf(line.replace(/^[>\s]+/, "")).join(" "))
    .filter(Boolean);
  const starts = lines.flatMap((line, index) => (FIRST_LINE.test(line) ? [index] : []));
  return starts.map((start, index) => {
    const ways = readings(joinBrokenLines(lines.slice(start, starts[index + 1])));
    const above = lines.slice(starts[index - 1] ?? 0, start).join(" ");
    return { ways, cut: above.includes(OPENING) && !ways.some((way) => way.from) };
  });
}

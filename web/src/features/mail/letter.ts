// A game as the text of an e-mail, and back. The letter is a game file, which any Sandtable can open; its
// comments let this page mend what mail programs do to it.
import type { Side } from "../../engine/types";

export interface Letter {
  /** The game file. */
  file: string;
  /** Who sent it, if it still has its last line. */
  from?: Side;
  /** The sender's staff may make their decisions during the other side's turn. */
  staff: boolean;
  /** Why the text below the letter's last line could not be read as moves, if there is any. */
  unread?: string;
}

/** Mail programs break lines at 72 columns or so, quoting marks included. */
const SAFE_COLUMNS = 60;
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

export function writeLetter({ file, from, staff }: Letter & { from: Side }): string {
  const lines = file.trimEnd().split("\n");
  return [
    "Here is our game. To see it, copy this whole message and paste it into the Sandtable page.",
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
function readings(lines: string[]): Letter[] {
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

/** Each game in a message, with the ways in which it may be read. A reply often quotes the earlier letters. */
export function findLetters(message: string): Letter[][] {
  const lines = message
    .split(/\r\n?|\n/)
    .map((line) => wordsOf(line.replace(/^[>\s]+/, "")).join(" "))
    .filter(Boolean);
  const starts = lines.flatMap((line, index) => (FIRST_LINE.test(line) ? [index] : []));
  return starts.map((start, index) => readings(joinBrokenLines(lines.slice(start, starts[index + 1]))));
}

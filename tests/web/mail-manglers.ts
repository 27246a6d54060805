// What mail programs, messengers and hurried people do to a message.

/** Whole numbers below a bound, from a seed. */
export type Dice = (below: number) => number;

export function seeded(seed: number): Dice {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

type Mangler = (text: string, dice: Dice) => string;

export const quoted = (text: string) => text.replace(/^/gm, "> ");
export const wrapped = (text: string, columns: number) =>
  text.replace(new RegExp(`(.{1,${columns}})(?: |$)`, "gm"), "$1\r\n");

/** These lose no letter or digit of a block. */
export const HARMLESS: Record<string, Mangler> = {
  "Outlook's joining of lines": (text) => text.replace(/^(.{39,}[^.?!:\r\n])\r?\n/gm, "$1 "),
  "wrapping at spaces": (text, dice) => wrapped(text, 30 + dice(50)),
  "wrapping anywhere, as of Japanese": (text, dice) =>
    text.replace(new RegExp(`.{${20 + dice(53)}}`, "gu"), "$&\n"),
  "all on one line": (text, dice) => text.replace(/\r?\n/g, dice(2) ? " " : ""),
  quoting: quoted,
  "quoting with bars and no-break spaces": (text) => text.replace(/^/gm, "|\u00a0"),
  "doubled line ends": (text) => text.replace(/\n/g, "\r\n\r\n"),
  "curled apostrophes": (text) => text.replaceAll("'", "’"),
  "expanded links": (text) => text.replace(/sandtable\.html|https?:\S+/g, "$&<https://example.org/?to=$&>"),
  "a messenger that eats # ": (text) => text.replaceAll("# ", ""),
  "soft hyphens and zero-width spaces": (text) => text.replace(/\w{25}/g, "$&\u00ad\u200b"),
  "small letters": (text) => text.toLowerCase(),
  "a greeting and a signature": (text) => `Dear Ann,\n\n${text}\n-- \nBob, Tel. 0123 456`,
};

const spliced = (text: string, at: number, length: number, put = "") =>
  text.slice(0, at) + put + text.slice(at + length);

/** Each takes a block by itself. */
export const HARMFUL: Record<string, Mangler> = {
  "cut short": (block, dice) => block.slice(0, 60 + dice(block.length - 61)),
  "its beginning lost": (block, dice) => block.slice(1 + dice(block.length - 60)),
  "a line lost": (block, dice) => {
    const lines = block.split("\n");
    lines.splice(dice(lines.length), 1);
    return lines.join("\n");
  },
  "a line doubled": (block, dice) => {
    const lines = block.split("\n");
    const at = dice(lines.length);
    lines.splice(at, 0, lines[at]);
    return lines.join("\n");
  },
  "a character changed": (block, dice) => spliced(block, dice(block.length), 1, "0123456789ABCXYZ"[dice(16)]),
  "a character lost": (block, dice) => spliced(block, dice(block.length), 1),
  "words put in": (block, dice) => spliced(block, dice(block.length), 0, "\n[12:01] Bob:\n"),
};

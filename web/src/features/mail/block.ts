// The block that carries a letter: gzip in base 32, between two labels. Only its letters and digits count, in
// either case, so no wrapping, joining or quoting can change it.
import type { Side } from "../../engine/types";
import { compress, decompress, MOST_FILE_BYTES } from "../../shell/compression";

/** It stands at both ends, so that a block which has lost one is still known, and called damaged. */
export interface Label {
  /** The game's, in 12 hexadecimal digits. */
  id: string;
  from: Side;
  /** The two players' letters are counted together, from 1. */
  number: number;
  /** When it was written, in whole seconds. */
  time: number;
}

export interface Block {
  label: Label;
  /** What lies between the labels in each copy that has both. */
  bodies: string[];
  /** Some copy has its first label. */
  begun: boolean;
}

export type Damage = "cut" | "headless" | "changed" | "large";

/** With no A, E, I or O, a body spells no label, and no word for a spelling checker to mend. */
const DIGITS = "0123456789BCDFGHJKLMNPQRSTUVWXYZ";
const DIGIT_BITS = 5;
const COLUMNS = 60;
/** The largest game file, and the letter's few other facts. */
export const MOST_UNPACKED_BYTES = MOST_FILE_BYTES + 1024;
/** Each copy is unpacked until one is whole, so this bounds the work. */
const MOST_COPIES = 4;

/** Enough of a label that no prose spells it. */
const MARK = /SANDTABLE(BEGIN|END)[0-9A-F]{12}/;
const LABEL = /SANDTABLE(BEGIN|END)(([0-9A-F]{12})(RED|BLUE)(\d{6})(\d{11}))(\d{4})/g;
/** Some mail programs quote with the writer's initials, as in `AB> `. */
const INITIALS = /(^|\s)\p{L}{1,4}>/gu;

const padded = (number: number, width: number) => String(number).padStart(width, "0");

/** The remainder by a prime, so that any one wrong character shows. */
const checkDigits = (text: string) =>
  padded(
    [...text].reduce((sum, character) => (sum * 36 + Number.parseInt(character, 36)) % 9973, 0),
    4,
  );

function labelText({ id, from, number, time }: Label): string {
  const text = `${id}${from}${padded(number, 6)}${padded(time, 11)}`.toUpperCase();
  return text + checkDigits(text);
}

/** Values of `from` bits each as values of `to` bits each. Bits that are left over are dropped. */
function regroup(values: Uint8Array, from: number, to: number): Uint8Array {
  const regrouped = new Uint8Array(Math.floor((values.length * from) / to));
  let [held, bits, at] = [0, 0, 0];
  for (const value of values) {
    held = (held << from) | value;
    for (bits += from; bits >= to; bits -= to) regrouped[at++] = (held >> (bits - to)) & (2 ** to - 1);
  }
  return regrouped;
}

export async function writeBlock(label: Label, text: string): Promise<string> {
  const bytes = await compress(text, "gzip");
  const length = Math.ceil((bytes.length * 8) / DIGIT_BITS);
  const withSpare = new Uint8Array(bytes.length + 1);
  withSpare.set(bytes);
  const body = Array.from(regroup(withSpare, 8, DIGIT_BITS).subarray(0, length), (value) => DIGITS[value]);
  return [
    `SANDTABLEBEGIN${labelText(label)}`,
    ...(body.join("").match(new RegExp(`.{1,${COLUMNS}}`, "g")) ?? []),
    `SANDTABLEEND${labelText(label)}`,
  ].join("\n");
}

const squeezed = (message: string) =>
  message
    .normalize("NFKC")
    .replace(/[^A-Za-z0-9]+/g, "")
    .toUpperCase();

/** Whether the message has a block, or what is left of one. */
export const hasBlock = (message: string) => MARK.test(squeezed(message));

export function findBlocks(message: string): Block[] {
  const blocks = new Map<string, Block>();
  // What looks like initials may be a short piece of the block, so both readings are tried.
  for (const text of new Set([message.replace(INITIALS, " "), message].map(squeezed))) {
    let open: { block: Block; at: number } | undefined;
    for (const found of text.matchAll(LABEL)) {
      const [whole, end, name = "", id = "", from = "", number, time, check] = found;
      if (check !== checkDigits(name)) continue;
      const label = {
        id: id.toLowerCase(),
        from: from.toLowerCase() as Side,
        number: Number(number),
        time: Number(time),
      };
      const block = blocks.get(name) ?? { label, bodies: [], begun: false };
      blocks.set(name, block);
      if (end === "BEGIN") block.begun = true;
      else if (open?.block === block) block.bodies.push(text.slice(open.at, found.index));
      open = end === "BEGIN" ? { block, at: found.index + whole.length } : undefined;
    }
  }
  return [...blocks.values()];
}

export async function readBlock({ bodies, begun }: Block): Promise<{ text: string } | { damage: Damage }> {
  if (bodies.length === 0) return { damage: begun ? "cut" : "headless" };
  const sound = [...new Set(bodies)].filter((body) => !/[AEIO]/.test(body));
  for (const body of sound.slice(0, MOST_COPIES)) {
    const values = new TextEncoder().encode(body).map((code) => DIGITS.indexOf(String.fromCharCode(code)));
    try {
      const text = await decompress(regroup(values, DIGIT_BITS, 8), "gzip", MOST_UNPACKED_BYTES);
      return text === null ? { damage: "large" } : { text };
    } catch {
      // Another copy may be whole.
    }
  }
  return { damage: "changed" };
}

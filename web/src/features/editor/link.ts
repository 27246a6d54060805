// A scenario as the end of an address: deflated, in the base64 that addresses allow.
import { compress, decompress, MOST_FILE_BYTES } from "../../shell/compression";

export const LINK = /^\s*\S*#\/shared\/([\w-]+)\s*$/;

export async function pack(file: string): Promise<string> {
  const bytes = await compress(file, "deflate");
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Null if the link was cut short or altered, or holds more than any game file may. */
export async function unpack(packed: string): Promise<string | null> {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return await decompress(bytes, "deflate", MOST_FILE_BYTES);
  } catch {
    return null;
  }
}

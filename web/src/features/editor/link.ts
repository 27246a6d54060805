// A scenario as the end of an address: deflated, in the base64 that addresses allow.

/** The engine's own limit for a file. */
const MOST_BYTES = 16 * 2 ** 20;

export const LINK = /^\s*\S*#\/shared\/([\w-]+)\s*$/;

export async function pack(file: string): Promise<string> {
  const stream = new Blob([file]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Null if the link was cut short or altered, or holds more than any game file may. */
export async function unpack(packed: string): Promise<string | null> {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const decoder = new TextDecoder();
    let text = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      text += decoder.decode(part.value, { stream: true });
      if (text.length > MOST_BYTES) return null;
    }
    return text;
  } catch {
    return null;
  }
}

// Text to compressed bytes and back, by the browser's own streams.

/** The engine's own limit for a file. */
export const MOST_FILE_BYTES = 16 * 2 ** 20;

/** A stream unpacks all of a chunk at once, and a chunk may grow a thousandfold. */
const CHUNK_BYTES = 4096;

export async function compress(text: string, format: CompressionFormat): Promise<Uint8Array> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream(format));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Null if the text has more than `mostBytes`. Rejects if the bytes are cut short or fail their checksum. */
export async function decompress(
  bytes: Uint8Array,
  format: CompressionFormat,
  mostBytes: number,
): Promise<string | null> {
  let fed = 0;
  const chunks = new ReadableStream<BufferSource>({
    pull(controller) {
      if (fed >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(fed, fed + CHUNK_BYTES));
      fed += CHUNK_BYTES;
    },
  });
  const reader = chunks.pipeThrough(new DecompressionStream(format)).getReader();
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > mostBytes) return reader.cancel().then(() => null);
    text += decoder.decode(part.value, { stream: true });
  }
  return text;
}

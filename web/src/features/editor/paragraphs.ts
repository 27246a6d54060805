// Typed text as paragraphs, each of which fits in one statement.
import { oneLine } from "./script";

/** The engine reads lines of up to 4,096 bytes, and the keywords take some. */
const room = new Uint8Array(4076);

/** A paragraph that is too long becomes several, parted after a sentence, or else after a word. */
export function paragraphsOf(text: string): string[] {
  const paragraphs: string[] = [];
  for (let rest of text.split("\n").map(oneLine))
    while (rest) {
      const head = rest.slice(0, new TextEncoder().encodeInto(rest, room).read);
      const [paragraph = head] =
        head === rest ? [] : (/^.*([.!?] |[。！？])/.exec(head) ?? /^.* /.exec(head) ?? []);
      paragraphs.push(paragraph.trim());
      rest = rest.slice(paragraph.length).trim();
    }
  return paragraphs;
}

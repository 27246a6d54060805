// Games leaving the page, as files and on the clipboard.
import { notify } from "./notices";

const DOWNLOAD_MS = 60_000;

/** The usual type is not text, to which some browsers would add ".txt". */
export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** A title as a name that any system takes. */
export function fileName(title: string, extension = "sand"): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  return `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
}

/** Tells the player whether it worked. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied.");
    return true;
  } catch {
    notify("This browser would not let the page copy it.", "problem");
    return false;
  }
}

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
  if (location.protocol === "http:" && !isSecureContext) offerWayRound(name, content);
}

/** Chrome holds back a download from a page on plain HTTP, and does not tell the page. */
function offerWayRound(name: string, content: BlobPart): void {
  const advice = `If the browser blocks ${name}, choose Keep in its list of downloads.`;
  if (typeof content !== "string") notify(advice, "problem");
  else
    notify(`${advice} Or copy the text, and paste it into a file of that name.`, "problem", {
      label: "Copy",
      run: () => void copyText(content),
    });
}

/** A title as a name that any system takes. */
export function fileName(title: string, extension = "sand"): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  return `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
}

/** A page that is served over plain HTTP has no clipboard object. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Tells the player whether it worked. */
export async function copyText(text: string): Promise<boolean> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  if (copied) notify("Copied.");
  else notify("This browser would not let the page copy it.", "problem");
  return copied;
}

// A picture file, drawn afresh by the browser so that only its pixels are kept, and few enough of them.

export interface Fit {
  /** In pixels. */
  longest: number;
  /** Of base64. */
  letters: number;
  /** Its middle is cut to this width over height. */
  shape?: number;
  /** What is transparent stays so. */
  clear?: boolean;
}

export const FIGURE: Fit = { longest: 160, letters: 16_000, clear: true };
export const FLAG: Fit = { longest: 180, letters: 16_000, shape: 3 / 2 };
export const PHOTOGRAPH: Fit = { longest: 1000, letters: 100_000 };

/** For a file chooser. */
export const RASTERS = "image/png,image/jpeg,image/webp,image/gif";
const MOST_MEGABYTES = 30;

async function decoded(file: Blob): Promise<ImageBitmap> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`a picture may be at most ${MOST_MEGABYTES} MB`);
  const bitmap = file.type.includes("svg") ? null : await createImageBitmap(file).catch(() => null);
  if (!bitmap) throw new Error("that is no picture that can be used: choose a JPEG, a PNG, a WebP or a GIF");
  return bitmap;
}

/** Gives a `data:` address, and the picture's height over its width. Rejects what is no raster, with the reason. */
export async function scaled(file: Blob, fit: Fit): Promise<{ address: string; shape: number }> {
  const bitmap = await decoded(file);
  const width = Math.min(bitmap.width, bitmap.height * (fit.shape ?? Infinity));
  const height = fit.shape ? width / fit.shape : bitmap.height;
  const [left, top] = [(bitmap.width - width) / 2, (bitmap.height - height) / 2];
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(1, fit.longest / Math.max(width, height)); ; scale *= 0.85) {
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    const context = canvas.getContext("2d");
    if (!context) throw new Error("this browser cannot draw it");
    context.fillStyle = fit.clear ? "transparent" : "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    // A browser that lacks this setting ignores it.
    Object.assign(context, { imageSmoothingQuality: "high" });
    context.drawImage(bitmap, left, top, width, height, 0, 0, canvas.width, canvas.height);
    const address = canvas.toDataURL(fit.clear ? "image/webp" : "image/jpeg", fit.shape ? 0.9 : 0.7);
    if (address.length <= fit.letters) return { address, shape: height / width };
  }
}

// Fingers on the board. Playwright has only a tap of its own.
import type { Page } from "@playwright/test";
import { pause } from "./support-pointer";

export type Spot = [x: number, y: number];

/** Puts fingers down at the first spots, moves them through the rest, and lifts them. */
export async function stroke(page: Page, frames: Spot[][]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const [index, spots] of frames.entries())
    await session.send("Input.dispatchTouchEvent", {
      type: index === 0 ? "touchStart" : "touchMove",
      touchPoints: spots.map(([x, y], id) => ({ x, y, id })),
    });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

export const drag = (page: Page, from: Spot, to: Spot) => stroke(page, [[from], [to]]);

export function pinch(page: Page, [x, y]: Spot, factor: number): Promise<void> {
  const fingers = (apart: number): Spot[] => [
    [x - apart, y],
    [x + apart, y],
  ];
  return stroke(page, [fingers(70), fingers(70 * factor)]);
}

/** The part of the drawing that is on the screen. */
export const seenOnBoard = (page: Page) =>
  page.getByRole("application").evaluate(({ viewBox: { baseVal } }: SVGSVGElement) => {
    const { x, y, width } = baseVal;
    return { x, y, width };
  });

/** Taps something on the board, after panning to it if it is near the edge or beyond. */
export async function tapInView(page: Page, selector: string): Promise<void> {
  const centre = async (what: string): Promise<Spot> => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(what).first().boundingBox()) ?? {};
    return [x + width / 2, y + height / 2];
  };
  const [[x, y], middle] = [await centre(selector), await centre(".panzoom")];
  if (Math.hypot(x - middle[0], y - middle[1]) > 150) {
    await drag(page, middle, [2 * middle[0] - x, 2 * middle[1] - y]);
    // The last tap may have been at the middle too, and no finger pans within the time of a double tap.
    await pause(page);
  }
  await page.touchscreen.tap(...(await centre(selector)));
}

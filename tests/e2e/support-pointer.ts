// A pointer that moves and presses as a person's does. Playwright's own jumps, and presses only once.
import type { Locator, Page } from "@playwright/test";
import { button } from "./support";
import type { Spot } from "./support-touch";

const STEPS = 12;
/** Longer than the page takes to call a pointer still, or two taps separate. */
const PAUSE_MS = 400;

export async function spotOf(target: Locator | Spot): Promise<Spot> {
  if (Array.isArray(target)) return target;
  await target.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

/** Waits as a person does to read. The page's own timers that are due sooner have then run. */
export const pause = (page: Page) =>
  page.evaluate((ms) => new Promise((resolve) => setTimeout(resolve, ms)), PAUSE_MS);

/** Moves the mouse there in a straight line, over all that lies between. */
export async function travel(page: Page, target: Locator | Spot): Promise<void> {
  await page.mouse.move(...(await spotOf(target)), { steps: STEPS });
}

/** Travels to where the target is now, and presses whatever is there on arrival. */
export async function travelAndPress(page: Page, target: Locator | Spot): Promise<void> {
  await travel(page, target);
  await page.mouse.down();
  await page.mouse.up();
}

export const press = (page: Page, name: string | RegExp) => travelAndPress(page, button(page, name));

/** A double click. `between` waits for what the first press brings, so that the second can land on it. */
export async function pressTwice(page: Page, target: Locator | Spot, between?: () => Promise<unknown>) {
  await travelAndPress(page, target);
  await between?.();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** A double tap. The touches are stamped 150 ms apart, however slow the machine is. */
export async function tapTwice(page: Page, target: Locator | Spot, between?: () => Promise<unknown>) {
  const [x, y] = await spotOf(target);
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (timestamp: number) => {
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x, y }],
      timestamp,
    });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  };
  await tap(start);
  await between?.();
  await tap(start + 0.15);
  await session.detach();
}

const yesIn = (page: Page) => page.getByRole("dialog").getByRole("button", { name: /^Yes, / });

/** A tap that cannot be taken for the second half of a double tap. */
export async function tapAfresh(page: Page, target: Locator): Promise<void> {
  await pause(page);
  await target.tap();
}

/** Taps the last of the panel's buttons, which ends the phase if it may be ended, and says yes if the page asks. */
export async function tapOnward(page: Page): Promise<void> {
  await tapAfresh(page, page.locator(".panel-buttons button").last());
  if ((await yesIn(page).count()) > 0) await yesIn(page).tap();
}

/** Presses a button that ends a phase, such as "End movement", and says yes if the page asks. */
export async function endPhase(page: Page, name: string | RegExp = /^(End|Hold)/): Promise<void> {
  await page.locator(".panel-buttons").getByRole("button", { name }).click();
  if ((await yesIn(page).count()) > 0) await yesIn(page).click();
}

// An order on its way to the server. It is stored until the server has it, so it outlasts the screen and the page.
import { signal } from "@preact/signals";
import { engine } from "../../engine/client";
import { explain } from "../../engine/wasm";
import { forgetNote } from "../../screens/afar/Notes";
import type { SeatName } from "../../screens/afar/seat";
import { notify } from "../../shell/notices";
import { decode, encode, keepText, readText, remove } from "../../shell/storage";
import { backOff, failedWith, fetchFile, fetchStatus, postAsSeat, ServerError, STALE } from "./api";
import { isForAnyTime, type Order, wasMade } from "./order";
import type { Update } from "./protocol";
import type { HeldSeat } from "./seats";

/** An order that is answered sooner is not shown as waiting, as that would only flicker. */
const NOTICEABLE_MS = 600;

const keyOf = ({ id, side }: SeatName) => `unsent:${id}:${side}`;

const waiting = signal<Record<string, Order | undefined>>({});
/** The end of each seat's latest delivery from this tab. */
const deliveries = new Map<string, Promise<unknown>>();

export const waitingOrder = (seat: SeatName) => waiting.value[keyOf(seat)];
export const dropOrder = (seat: SeatName) => remove(keyOf(seat));

function showWaiting(seat: SeatName, order: Order | undefined): void {
  waiting.value = { ...waiting.value, [keyOf(seat)]: order };
}

/** Null if the server had it already. A browser may repeat a request unasked, so even a first try can be stale. */
async function post(seat: HeldSeat, order: Order): Promise<Update | null> {
  const { line, after, revision } = order;
  try {
    return await postAsSeat(seat, line ? "actions" : "undo", { after, revision, actions: line && [line] });
  } catch (error) {
    if (!failedWith(error, STALE)) throw error;
  }
  // In this order, so that the file has all that the status counts.
  const status = await fetchStatus(seat.id);
  if (wasMade(engine, await fetchFile(seat.id), seat.side, order)) return null;
  if (!isForAnyTime(order)) throw new Error("the game had moved on, so that was not sent; look again");
  return post(seat, { ...order, after: status.actionCount, revision: status.revision });
}

async function deliver(seat: HeldSeat, order: Order, onFailure: () => void): Promise<Update | null> {
  const [key, text] = [keyOf(seat), encode(order)];
  keepText(key, text);
  const sign = setTimeout(() => showWaiting(seat, order), NOTICEABLE_MS);
  try {
    for (let failures = 0; ; failures++) {
      try {
        const update = await post(seat, order);
        if (order.directive === "note") forgetNote(seat);
        return update;
      } catch (error) {
        if (!(error instanceof ServerError && error.passing)) throw error;
        showWaiting(seat, order);
        onFailure();
        await new Promise((resolve) => setTimeout(resolve, backOff(failures)));
      }
    }
  } finally {
    clearTimeout(sign);
    // Another tab may have sent it too, and stored the next.
    if (readText(key) === text) remove(key);
    showWaiting(seat, undefined);
  }
}

/** Tries until the server answers, after any earlier order of the seat. The server never acts twice on it. */
export function sendOrder(seat: HeldSeat, order: Order, onFailure = () => {}): Promise<Update | null> {
  const key = keyOf(seat);
  const earlier = deliveries.get(key);
  const sent = earlier
    ? earlier.then(() => deliver(seat, order, onFailure))
    : deliver(seat, order, onFailure);
  const ended: Promise<unknown> = sent
    .catch(() => {})
    .then(() => deliveries.get(key) === ended && deliveries.delete(key));
  deliveries.set(key, ended);
  return sent;
}

/** For an order whose screen has gone, and cannot show the refusal. */
export function tellRefusal(seat: HeldSeat, order: Order, error: unknown): void {
  const title = seat.status?.title || "your game by link";
  notify(
    `In ${title}, the server did not take this: ${order.words.replace(/\.$/, "")}. ${explain(error)}.`,
    "problem",
  );
}

/** Sends what a page that was closed left unsent. */
export function resumeOrder(seat: HeldSeat): void {
  const stored = decode<Order>(readText(keyOf(seat)));
  const counted = [stored.after, stored.revision, stored.notes].every(Number.isInteger);
  const worded = typeof stored.words === "string" && typeof (stored.line ?? "") === "string";
  if (deliveries.has(keyOf(seat)) || !counted || !worded) return;
  const order = stored as Order;
  showWaiting(seat, order);
  sendOrder(seat, order).catch((error) => tellRefusal(seat, order, error));
}

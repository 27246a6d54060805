// The review of a game: the chances turn by turn, the worst decisions, and dice against play.
import type { Feature } from "../../shell/features";
import { fileOf } from "../../table/local";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { openReview, ReviewRoute } from "./ReviewScreen";

function ReviewButton({ table }: { table: Table }) {
  return <Button onClick={() => openReview(fileOf(table))}>Review the game</Button>;
}

/** While the game goes on, a review is advice, which a distant opponent has not agreed to. */
function MenuButton({ table }: { table: Table }) {
  const over = table.position.value.view.result !== null;
  const distant = Object.values(table.seats.value).some((seat) => seat.kind === "away");
  return table.steps.value.length > 0 && (over || !distant) ? <ReviewButton table={table} /> : null;
}

export default {
  routes: { review: ReviewRoute },
  StudyButtons: MenuButton,
  EndButtons: ReviewButton,
} satisfies Feature;

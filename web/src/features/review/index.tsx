// The review of a game: the chances turn by turn, the worst decisions, and dice against play.
import type { Feature } from "../../shell/features";
import { fileOf, mayBeStudied } from "../../table/local";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { openReview, ReviewRoute } from "./ReviewScreen";

function ReviewButton({ table }: { table: Table }) {
  return <Button onClick={() => openReview(fileOf(table))}>Review the game</Button>;
}

export default {
  routes: { review: ReviewRoute },
  StudyButtons: ({ table }) => (mayBeStudied(table) ? <ReviewButton table={table} /> : null),
  EndButtons: ReviewButton,
} satisfies Feature;

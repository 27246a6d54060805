// An illustrated account of a game, at #/report.
import { Lost } from "../../screens/Lost";
import type { Feature, RouteProps } from "../../shell/features";
import { href, navigate } from "../../shell/router";
import { fileOf } from "../../table/local";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { ReportScreen } from "./ReportScreen";

/** Kept here, as the browser's Back button brings no data with it. */
let reported: string | undefined;

function ReportRoute({ data }: RouteProps) {
  if (typeof data === "string") reported = data;
  if (reported) return <ReportScreen file={reported} />;
  return <Lost title="No game to report">Open a game, and choose "Battle report" from its menu.</Lost>;
}

function ReportButton({ table }: { table: Table }) {
  return <Button onClick={() => navigate(href("report"), { data: fileOf(table) })}>Battle report</Button>;
}

/** A report holds the review's advice, which a distant opponent has not agreed to while the game goes on. */
function MenuButton({ table }: { table: Table }) {
  const over = table.position.value.view.result !== null;
  const distant = Object.values(table.seats.value).some((seat) => seat.kind === "away");
  return table.steps.value.length > 0 && (over || !distant) ? <ReportButton table={table} /> : null;
}

export default {
  routes: { report: ReportRoute },
  StudyButtons: MenuButton,
  EndButtons: ReportButton,
} satisfies Feature;

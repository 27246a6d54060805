// An illustrated account of a game, at #/report.
import { Lost } from "../../screens/Lost";
import type { Feature, RouteProps } from "../../shell/features";
import { href, navigate } from "../../shell/router";
import { fileOf, mayBeStudied } from "../../table/local";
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

export default {
  routes: { report: ReportRoute },
  StudyButtons: ({ table }) => (mayBeStudied(table) ? <ReportButton table={table} /> : null),
  EndButtons: ReportButton,
} satisfies Feature;

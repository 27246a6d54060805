// Print and play, at #/print or #/print/SIZE.

import { Lost } from "../../screens/Lost";
import type { Feature, RouteProps } from "../../shell/features";
import { href, navigate } from "../../shell/router";
import { fileOf } from "../../table/local";
import { Button } from "../../ui/Button";
import { PrintScreen } from "./PrintScreen";

/** Kept here, as the browser's Forward button brings no data with it. */
let printed: string | undefined;

function PrintRoute({ path: [size], data }: RouteProps) {
  if (typeof data === "string") printed = data;
  if (printed) return <PrintScreen file={printed} asked={size} />;
  return <Lost title="Nothing to print">Choose a scenario, and then "Print and play".</Lost>;
}

function PrintButton({ file }: { file(): string }) {
  return <Button onClick={() => navigate(href("print"), { data: file() })}>Print and play</Button>;
}

export default {
  routes: { print: PrintRoute },
  ScenarioButtons: ({ file }) => <PrintButton file={() => file} />,
  GameButtons: ({ table }) => <PrintButton file={() => fileOf(table)} />,
} satisfies Feature;

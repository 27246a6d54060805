// The lab: is a scenario fair, and what does a change do?
import { useMemo } from "preact/hooks";
import type { Feature, RouteProps } from "../../shell/features";
import { href, navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import { compareWithPublished, hasRulesToReplace } from "./compare";
import { chooseScenario } from "./draft";
import { LabScreen, ReportScreen } from "./LabScreen";
import type { Outcome } from "./run";

/** `#/lab` is the lab itself; `lab/report` is a study that the command line wrote into the page. */
function LabRoute({ path, data }: RouteProps) {
  return path[0] === "report" && data ? <ReportScreen outcome={data as Outcome} /> : <LabScreen />;
}

function TestButton({ file }: { file: string }) {
  const open = () => {
    chooseScenario(file);
    navigate(href("lab"));
  };
  const own = useMemo(() => hasRulesToReplace(file), [file]);
  return (
    <>
      <Button onClick={open}>Is it fair? Test it in the lab</Button>
      {own && <Button onClick={() => compareWithPublished(file)}>Compare with the published rules</Button>}
    </>
  );
}

export default {
  routes: { lab: LabRoute },
  links: [{ label: "Lab", href: href("lab") }],
  ScenarioButtons: TestButton,
} satisfies Feature;

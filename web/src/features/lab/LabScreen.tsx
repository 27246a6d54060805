// The lab's screen, and that of a study which the command line wrote.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { href, navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { chooseScenario } from "./draft";
import { Results } from "./Results";
import { RunView } from "./RunView";
import { currentRun, type Outcome } from "./run";
import { Setup } from "./Setup";
import { followStorage } from "./stored";
import "./lab.css";

function Welcome() {
  return (
    <section class="stack lab-welcome">
      <h2>A month of club nights in a few seconds</h2>
      <p>The computer plays your scenario against itself, many times over, and tells you:</p>
      <dl>
        <dt>Is it fair?</dt>
        <dd>How often each side wins. Pick a scenario and play the games.</dd>
        <dt>What does this rule change?</dt>
        <dd>Change a rule or a force first. Both versions are then played, and compared.</dd>
        <dt>How do I make it even?</dt>
        <dd>The lab looks for the smallest changes that do it, and gives you the changed scenario.</dd>
      </dl>
      <p class="soft">It all runs on this device, and you can stop at any time.</p>
    </section>
  );
}

export function LabScreen() {
  useMemo(followStorage, []);
  const run = currentRun.value;
  const results = useRef<HTMLDivElement>(null);
  // The results may lie below the form, as on a phone, or have scrolled away above it.
  useEffect(() => {
    const element = results.current;
    if (!run || !element) return;
    element.focus({ preventScroll: true });
    const { top } = element.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) element.scrollIntoView();
  }, [run]);
  return (
    <Page title="The lab">
      <div class="lab">
        <Setup />
        <div ref={results} tabIndex={-1} class="lab-results">
          {run ? <RunView run={run} /> : <Welcome />}
        </div>
      </div>
    </Page>
  );
}

export function ReportScreen({ outcome }: { outcome: Outcome }) {
  const { plan, report } = outcome;
  const carryOn = () => {
    chooseScenario(plan.file);
    navigate(href("lab"));
  };
  return (
    <Page title={`${report.title || "A scenario"} in the lab`}>
      <div class="stack lab-results">
        <Results outcome={outcome} balanced={report.balance ?? null} />
        <div class="row lab-controls">
          <Button onClick={carryOn}>Try more changes to this scenario</Button>
        </div>
      </div>
    </Page>
  );
}

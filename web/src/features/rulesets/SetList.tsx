// Every rule set, as a link to its own screen.
import { href } from "../../shell/router";
import { LinkButton } from "../../ui/Button";
import { ruleSets } from "./stored";

export function SetList() {
  return (
    <section class="stack" aria-label="Rule sets">
      <h2>Rule sets</h2>
      <p class="soft">Other rules for any battle or war. To make your own, open one and change it.</p>
      <div class="row">
        {ruleSets().map(({ name, title, own }) => (
          <LinkButton key={name} href={href("rule-set", name)}>
            {title}
            {own && " (yours)"}
          </LinkButton>
        ))}
      </div>
    </section>
  );
}

// Says why a screen cannot be shown, and leads home.
import type { ComponentChildren } from "preact";
import { href } from "../shell/router";
import { LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";

interface Props {
  title: string;
  children: ComponentChildren;
  buttons?: ComponentChildren;
}

export function Lost({ title, children, buttons }: Props) {
  return (
    <Page title={title}>
      <p>{children}</p>
      <div class="row">
        <LinkButton kind="primary" href={href()}>
          Go to the start
        </LinkButton>
        {buttons}
      </div>
    </Page>
  );
}

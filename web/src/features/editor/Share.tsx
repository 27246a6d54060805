// Sharing a scenario or a rule set as a link or a file, and opening such a link.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { engine } from "../../engine/client";
import { Lost } from "../../screens/Lost";
import type { RouteProps } from "../../shell/features";
import { copyText, download, fileName } from "../../shell/files";
import { href, navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { usePictures } from "../armies/usePictures";
import { isRuleSet } from "../rulesets/stored";
import { pack, unpack } from "./link";
import { editText } from "./savedDrafts";

/** Chat and mail programs may cut a longer one. */
const LONG_LINK = 8000;

interface Props {
  file: string;
  title: string;
  extension?: string;
  onClose(): void;
}

export function ShareDialog({ file, title, extension, onClose }: Props) {
  const link = useSignal("");
  const [linked, picturesBox] = usePictures(file, "Put the pictures in the link", LONG_LINK / 2);
  useEffect(() => {
    void pack(linked).then((packed) => {
      // A path on this disk is no use to a friend, and may hold the player's name.
      const page = location.protocol === "file:" ? "sandtable.html" : location.origin + location.pathname;
      link.value = page + href("shared", packed);
    });
  }, [linked]);
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>The file opens in any Sandtable, and is the safest way to keep your work.</p>
      <div class="row">
        <Button kind="primary" onClick={() => download(fileName(title, extension), file)}>
          Save to a file
        </Button>
        <Button onClick={() => copyText(file)}>Copy as text</Button>
      </div>
      <label class="field">
        <span class="caption">A link that holds it all</span>
        <input readOnly value={link.value} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {picturesBox}
      <p class="soft">
        {location.protocol === "file:"
          ? "Your friend pastes the link onto any screen of their own Sandtable."
          : "Nothing is stored on the server: it is all in the link."}
        {link.value.length > LONG_LINK && " This one is long enough for some programs to cut it short."}
      </p>
      <div class="row">
        <Button disabled={!link.value} onClick={() => copyText(link.value)}>
          Copy the link
        </Button>
      </div>
    </Dialog>
  );
}

/** A link's rule set is shown. Its scenario is offered for play, or goes to the editor if it has mistakes. */
export function SharedScreen({ path: [packed = ""] }: RouteProps) {
  const damaged = useSignal(false);
  useEffect(() => {
    void unpack(packed).then((file) => {
      const inspection = file === null ? null : engine.inspect(file);
      if (file !== null && isRuleSet(file)) navigate(href("rule-set"), { data: file, replace: true });
      else if (file === null || !inspection?.scenario) damaged.value = true;
      else if (inspection.problems.length > 0) editText(file, { replace: true });
      else navigate(href("scenario"), { data: file, replace: true });
    });
  }, [packed]);
  if (!damaged.value) return null;
  return (
    <Lost title="This link is damaged">It may have been cut short. Ask for it again, or for the file.</Lost>
  );
}

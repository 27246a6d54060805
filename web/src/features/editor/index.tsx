// The editor's routes, and the ways into it from other screens.
import type { Feature, RouteProps } from "../../shell/features";
import { href, navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import { EditorScreen } from "./EditorScreen";
import { EditorStartScreen } from "./EditorStartScreen";
import { LINK } from "./link";
import { SharedScreen } from "./Share";
import { editFile, editPosition } from "./savedDrafts";

function EditorRoute({ path: [id, page] }: RouteProps) {
  return id ? <EditorScreen id={id} page={page} /> : <EditorStartScreen />;
}

export default {
  routes: { editor: EditorRoute, shared: SharedScreen },
  links: [{ label: "Make your own", href: href("editor") }],
  ScenarioButtons: ({ file }) => <Button onClick={() => editFile(file)}>Change it in the editor</Button>,
  GameButtons: ({ table }) => <Button onClick={() => editPosition(table.game)}>Edit from here</Button>,
  claim(text) {
    const packed = text.includes("#/shared/") ? LINK.exec(text)?.[1] : undefined;
    if (packed) navigate(href("shared", packed));
    return packed !== undefined;
  },
} satisfies Feature;

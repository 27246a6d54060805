// The player's own paragraphs and photographs, as statements in the game's file.
import type { Engine } from "../../engine/engine";
import type { Comment } from "../../engine/types";
import { pruneImages, Writing } from "../armies/pictures";
import { paragraphsOf } from "../editor/paragraphs";
import { oneLine, Script } from "../editor/script";

/** The file with these in place of those that it had. The engine has yet to judge it. */
export function withCommentary(engine: Engine, file: string, comments: Comment[]): string {
  const script = new Script(file, engine.statements(file));
  script.remove(["report-text|report-photo"]);
  const writing = new Writing("photo", pruneImages(script));
  for (const { place, text, image } of comments)
    if (image) writing.say("report-photo", place, writing.picture(image), oneLine(text));
    else for (const paragraph of paragraphsOf(text)) writing.say("report-text", place, paragraph);
  script.add([...writing.statements, ...writing.images]);
  return script.text;
}

/** Of a saved game: all that makes it that game, and no other. */
export const recordOf = (file: string) => file.replace(/^(?:(?:#|image |report-).*)?\n/gm, "");

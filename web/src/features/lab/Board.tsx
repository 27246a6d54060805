// A scenario's picture, for the lab.
import { useMemo } from "preact/hooks";
import { engine } from "../../engine/client";
import { gameModule, type PictureProps } from "../../shell/games";

type Props = { file: string; pieces?: boolean } & Pick<PictureProps, "small" | "heat" | "label">;

/** A game file's scenario as it starts. In a campaign that is the map, which is where places are counted. */
export function Board({ file, pieces, ...more }: Props) {
  const { scenario, view } = useMemo(
    () =>
      engine.read(file, (game) => {
        game.seek(0);
        return game.position();
      }),
    [file],
  );
  const { Picture } = gameModule(scenario.game);
  return <Picture scenario={scenario} view={pieces ? view : undefined} {...more} />;
}

// A map in a report.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Position } from "../../engine/engine";
import { explain } from "../../engine/wasm";
import { download, fileName } from "../../shell/files";
import { gameModule } from "../../shell/games";
import { notify } from "../../shell/notices";
import { titleOf } from "../../table/local";
import { Button } from "../../ui/Button";
import { asPng, asSvg } from "./pictures";

const FORMATS = { png: asPng, svg: asSvg };

interface Props extends Position {
  caption: string;
  children?: ComponentChildren;
}

/** A map with its caption, and the buttons that save it. */
export function MapFigure({ scenario, view, caption, children }: Props) {
  const figure = useRef<HTMLElement>(null);
  const { Picture } = gameModule(scenario.game);
  const label = `${titleOf(scenario)}: ${caption}`;
  const save = async (format: keyof typeof FORMATS) => {
    const map = figure.current?.querySelector("svg");
    if (!map) return;
    try {
      // A long title must not crowd out the part that tells one map from the next.
      const name = fileName(`${[...titleOf(scenario)].slice(0, 32).join("")} ${caption}`, format);
      const picture = await FORMATS[format](map);
      download(name, picture, picture.type);
    } catch (error) {
      notify(`The map could not be saved. ${explain(error)}`, "problem");
    }
  };
  return (
    <figure class="report-map" ref={figure}>
      <Picture scenario={scenario} view={view} label={label}>
        {children}
      </Picture>
      <figcaption>
        <span>{caption}</span>
        {(["png", "svg"] as const).map((format) => (
          <Button
            key={format}
            kind="quiet"
            class="report-tool"
            aria-label={`Save as ${format.toUpperCase()}: ${label}`}
            onClick={() => save(format)}
          >
            {format.toUpperCase()}
          </Button>
        ))}
      </figcaption>
    </figure>
  );
}

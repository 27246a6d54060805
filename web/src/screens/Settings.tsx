// The player's settings, and the list of keys.
import { Fragment } from "preact";
import { pace, type Setting, theme } from "../shell/settings";
import { Choices } from "../ui/Choices";
import { capital } from "../ui/format";
import "./settings.css";

const KEYS = [
  ["Arrows", "Move about the board"],
  ["Enter", "Choose what is there"],
  ["Esc", "Let go"],
  ["N", "Next piece that can act"],
  ["T", "Next enemy piece, or next marked area"],
  ["W", "The board in words"],
  ["R", "Turn to another facing"],
  ["E", "End the phase"],
  ["U", "Undo"],
  ["H", "Hint"],
  ["S", "Skip, or make the computer move now"],
  ["+ −", "Zoom"],
  [", .", "Step back and on, when looking back"],
];

function Remembered<Value extends string>({ legend, of }: { legend: string; of: Setting<Value> }) {
  const options = of.values.map((value) => ({ value, label: capital(value) }));
  return (
    <Choices
      legend={legend}
      options={options}
      value={of.value}
      onChange={(value) => {
        of.value = value;
      }}
    />
  );
}

export function Settings() {
  return (
    <>
      <Remembered legend="Animation" of={pace} />
      <Remembered legend="Colours" of={theme} />
      <h3 class="caption">Keys</h3>
      <dl class="keys">
        {KEYS.map(([key, meaning]) => (
          <Fragment key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

// The umpire's hand on the board: choose a square, then what is to change there.

import { useState } from "preact/hooks";
import type { Side } from "../../engine/types";
import type { OverruleProps } from "../../shell/games";
import { SIDES } from "../../table/setup";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { inWords } from "../../ui/format";
import { Select } from "../../ui/Select";
import { type Board, facingsOf, gridOf, tiles } from "./map/geometry";
import { Picture } from "./map/Picture";
import { BringOn, ChangeGround, RevealBlind, troopOptions } from "./OverruleParts";
import { fallsAtAHit } from "./play/harm";
import type { Facing, FrontierScenario, FrontierView, Piece, Square } from "./types";

type Props = OverruleProps<FrontierScenario, FrontierView>;

const facingOptions = (board: Board) => facingsOf(board).map((value) => ({ value, label: inWords(value) }));

export function Overrule(props: Props) {
  const { scenario, view, overrule } = props;
  const [square, choose] = useState(view.revealing ?? view.pieces[0]?.square ?? "a1");
  const [moving, setMoving] = useState(false);
  const setSquare = (next: Square) => {
    if (moving && next !== square) overrule(`umpire move ${square} ${next}`);
    setMoving(false);
    choose(next);
  };
  const pieceAt = (place: Square) => view.pieces.find((piece) => piece.square === place);
  const piece = pieceAt(square);
  const objective = view.objectives.find((each) => each.squares.includes(square));
  const squares = scenario.ground.map(({ square: value }) => ({
    value,
    label: [value, pieceAt(value)?.name].filter(Boolean).join(": "),
  }));
  return (
    <>
      <div class="overrule-board">
        <Picture scenario={scenario} view={view}>
          <path d={tiles(scenario, [square], 3)} fill="none" stroke="var(--focus)" stroke-width="9" />
          {squares.map(({ value }) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the list below does the same by keyboard
            <path
              key={value}
              data-square={value}
              d={tiles(scenario, [value])}
              fill="transparent"
              onClick={() => setSquare(value)}
            />
          ))}
        </Picture>
      </div>
      <Select
        label={moving ? "Move it to" : inWords(gridOf(scenario).cell)}
        options={squares}
        value={square}
        onChange={setSquare}
      />
      {piece ? (
        <>
          <Choices
            legend="Turn it to face"
            options={facingOptions(scenario)}
            value={piece.facing}
            onChange={(facing) => overrule(`umpire turn ${square} ${facing}`)}
          />
          {piece.blind ? <RevealBlind {...props} square={square} /> : <Condition {...props} piece={piece} />}
          <div class="row">
            <Button aria-pressed={moving} onClick={() => setMoving(!moving)}>
              Move it
            </Button>
            <Button onClick={() => overrule(`umpire remove ${square}`)}>Remove {piece.name}</Button>
          </div>
          {moving && (
            <p class="soft">Now choose its new {gridOf(scenario).cell}, on the map or in the list.</p>
          )}
        </>
      ) : (
        <NewPiece {...props} square={square} />
      )}
      {objective && (
        <Choices
          legend="The objective is held by"
          options={[
            ...SIDES.map((value) => ({ value, label: scenario.sides[value] })),
            { value: "nobody", label: "Nobody" },
          ]}
          value={objective.holder ?? "nobody"}
          onChange={(holder) => overrule(`umpire holder ${square} ${holder}`)}
        />
      )}
      <BringOn {...props} square={square} />
      <ChangeGround {...props} square={square} />
    </>
  );
}

/** Strength and pins, which only a game under house rules has. */
function Condition({ view, overrule, piece }: Props & { piece: Piece }) {
  const housed = view.pieces.some(
    (each) => each.pinned || each.shootRange > 0 || (!each.usesPower && !each.blind) || !fallsAtAHit(each),
  );
  const strengths = Array.from({ length: piece.fullStrength }, (_, less) => `${piece.fullStrength - less}`);
  if (!housed) return null;
  return (
    <div class="row">
      {piece.fullStrength > 1 && (
        <Select
          label="Strength"
          options={strengths.map((value) => ({ value, label: value }))}
          value={`${piece.strength}`}
          onChange={(strength) => overrule(`umpire strength ${piece.square} ${strength}`)}
        />
      )}
      <Choices
        legend="It is"
        options={[
          { value: "unpin", label: "Free" },
          { value: "pin", label: "Pinned" },
        ]}
        value={piece.pinned ? "pin" : "unpin"}
        onChange={(change) => overrule(`umpire ${change} ${piece.square}`)}
      />
    </div>
  );
}

function NewPiece({ scenario, overrule, square }: Props & { square: Square }) {
  const [side, setSide] = useState<Side>("red");
  const [troop, setTroop] = useState("infantry");
  const [facing, setFacing] = useState<Facing>("north");
  return (
    <>
      <div class="row">
        <Select
          label="Side"
          options={SIDES.map((value) => ({ value, label: scenario.sides[value] }))}
          value={side}
          onChange={setSide}
        />
        <Select
          label="Troop"
          options={troopOptions([...scenario.troops, ...scenario.blinds])}
          value={troop}
          onChange={setTroop}
        />
        <Select label="Facing" options={facingOptions(scenario)} value={facing} onChange={setFacing} />
      </div>
      <Button onClick={() => overrule(`umpire place ${side} ${troop} ${square} ${facing}`)}>
        Place it at {square}
      </Button>
    </>
  );
}

// Playing a friend by e-mail, with no server.

import { useMemo } from "preact/hooks";
import { engine } from "../../engine/client";
import { outcomeFor, type SeatName } from "../../screens/afar/seat";
import { GameList, type ListedGame } from "../../screens/GameList";
import type { Feature } from "../../shell/features";
import { titleOf } from "../../table/local";
import { opponentOf } from "../../table/setup";
import { Button } from "../../ui/Button";
import { type MailGame, stageOf } from "./game";
import { LetterScreen } from "./LetterScreen";
import { MailScreen } from "./MailScreen";
import { findGame, forgetGame, listSeats, mailAddress, mailboxVersion, startGame } from "./mailbox";
import { claimLetter } from "./opening";

function summary(game: MailGame): Omit<ListedGame, "href" | "at" | "discard"> {
  const { scenario, view } = engine.read(game.file, (opened) => ({
    scenario: opened.describe(),
    view: opened.view(),
  }));
  const friend = opponentOf(game.side);
  const stage = stageOf(game, view);
  const afterSending = view.result
    ? outcomeFor(game.side, view.result)
    : `Waiting for ${scenario.sides[friend]}`;
  const standing = { playing: "Your move", unsent: "Ready to send", sent: afterSending }[stage];
  return {
    title: titleOf(scenario),
    waiting: stage !== "sent",
    over: view.result !== null,
    lines: [standing, `You play ${scenario.sides[game.side]}`],
    file: () => game.file,
  };
}

const DAMAGED = { title: "A game that cannot be opened", lines: ["Open it to see what can be saved."] };

function listed(seat: SeatName): ListedGame {
  const game = findGame(seat);
  const always = { href: mailAddress(seat), at: game?.at, discard: () => forgetGame(seat) };
  try {
    return { ...always, ...(game ? summary(game) : DAMAGED) };
  } catch {
    return { ...always, ...DAMAGED };
  }
}

function MailGames() {
  const games = useMemo(() => listSeats().map(listed), [mailboxVersion.value]);
  return <GameList heading="Games by e-mail" games={games} wayBack="The last letter will open it again." />;
}

export default {
  start: () => addEventListener("storage", () => mailboxVersion.value++),
  routes: { mail: MailScreen, letter: LetterScreen },
  StartSection: MailGames,
  ScenarioButtons: ({ file, side }) => <Button onClick={() => startGame(file, side)}>Play by e-mail</Button>,
  claim: claimLetter,
} satisfies Feature;

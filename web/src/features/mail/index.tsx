// Playing a friend by e-mail, with no server.
import { useMemo } from "preact/hooks";
import { engine } from "../../engine/client";
import { GameList, type ListedGame } from "../../screens/afar/GameList";
import { opponentOf, outcomeFor } from "../../screens/afar/parts";
import type { Feature } from "../../shell/features";
import { titleOf } from "../../table/local";
import { Button } from "../../ui/Button";
import { MailScreen } from "./MailScreen";
import {
  claimLetter,
  forgetGame,
  listGames,
  type MailGame,
  mailAddress,
  mailboxVersion,
  startGame,
} from "./mailbox";

function summary(game: MailGame): Omit<ListedGame, "href" | "at" | "forget"> {
  const { scenario, view } = engine.read(game.file, (opened) => ({
    scenario: opened.describe(),
    view: opened.view(),
  }));
  const friend = opponentOf(game.side);
  const due = view.toAct === null || view.toAct === friend;
  const unsent = due && view.steps > game.shared;
  const afterSending = view.result
    ? outcomeFor(game.side, view.result)
    : `Waiting for ${scenario.sides[friend]}`;
  return {
    title: titleOf(scenario),
    waiting: !due || unsent,
    over: view.result !== null,
    standing: !due ? "Your move" : unsent ? "Ready to send" : afterSending,
    details: `You play ${scenario.sides[game.side]}`,
  };
}

function listed(game: MailGame): ListedGame {
  const always = { href: mailAddress(game), at: game.at, forget: () => forgetGame(game) };
  try {
    return { ...always, ...summary(game) };
  } catch {
    return {
      ...always,
      title: "A damaged game",
      waiting: false,
      over: true,
      standing: "Forget it, then paste your friend's last message.",
      details: "",
    };
  }
}

function MailGames() {
  const games = useMemo(() => listGames().map(listed), [mailboxVersion.value]);
  return (
    <GameList
      heading="Games by e-mail"
      games={games}
      warning="Your friend's last message will open it again."
    />
  );
}

export default {
  routes: { mail: MailScreen },
  StartSection: MailGames,
  ScenarioButtons: ({ file, side }) => <Button onClick={() => startGame(file, side)}>Play by e-mail</Button>,
  claim: claimLetter,
} satisfies Feature;

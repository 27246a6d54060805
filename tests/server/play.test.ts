import { describe, expect, it } from "vitest";
import { applyUpdate, fileOf, type Update } from "../../web/src/features/remote/protocol";
import { output, run } from "../cli/run";
import { loadEngine } from "../web/engine";
import { bodyOf, RemoteGame, send } from "./client";
import { FORD, seeded, serve } from "./support";

const engine = await loadEngine();

async function ford(): Promise<RemoteGame> {
  return RemoteGame.create((await serve()).url, FORD);
}

describe("making a game", () => {
  it("gives an id and two tokens, commits to the dice, and rolls what is awaited", async () => {
    const game = await RemoteGame.create((await serve()).url, FORD.replace("play\nroll 5 2\n", ""));
    expect(new Set(Object.values(game.made).filter((code) => /^[0-9a-f]{32}$/.test(code))).size).toBe(3);
    expect(await game.file()).toMatch(/\nplay\ncommitment [0-9a-f]{64}\n(roll [1-6] [1-6]\n)+$/);
    expect((await send(game.url)).headers["content-type"]).toBe("text/plain; charset=utf-8");
  });

  it("refuses a bad file with its line", async () => {
    const reply = await send(`${(await serve()).url}api/games`, "POST", `${FORD}move c2 c6 north\n`);
    expect(bodyOf(reply, 422)).toMatchObject({ line: 12 });
  });

  it("takes a game from another server, under a commitment of its own", async () => {
    const first = await ford();
    await first.play("red", "move c2 c3 north");
    const second = await RemoteGame.create(first.server, await first.file());
    expect(await second.file()).toMatch(/\nplay\nroll 5 2\nmove c2 c3 north\ncommitment \w+\n$/);
    expect((await second.undo("red")).status).toBe(422);
  });
});

describe("actions", () => {
  it("are refused with the status that says why, and change nothing", async () => {
    const game = await ford();
    const before = await game.file();
    const move = JSON.stringify({ after: 1, actions: ["end"] });
    const post = (body: string, token = game.made.red) =>
      send(`${game.url}/actions`, "POST", body, { Authorization: `Bearer ${token}` });
    const other = await RemoteGame.create(game.server, FORD);
    const refusals = [
      [401, "token", send(`${game.url}/actions`, "POST", move)],
      [401, "token", send(`${game.url}/actions?token=${game.made.red}`, "POST", move)],
      [401, "token", post(move, other.made.red)],
      [401, "token", post(move, game.made.id)],
      [403, "Red's decision", game.act("blue", 1, "end")],
      [403, "cannot speak for Blue", game.act("red", 1, "resign blue")],
      [403, "cannot speak for Blue", game.act("red", 1, ">  NOTE, Blue I give up")],
      [403, "Blue's decision", game.act("red", 1, "end", "end")],
      [409, "after 1 actions", game.act("red", 0, "end")],
      [409, "after 1 actions", game.act("red", 2, "end")],
      [422, "server rolls", game.act("red", 1, "ROLL 6 6")],
      [422, "(action 2 of 2)", game.act("red", 1, "move c2 c3 north", "move c3 c4 north")],
      [422, "no 'umpire'", game.act("red", 1, "umpire remove c5")],
      [422, "no 'secret'", game.act("red", 1, `secret ${"0".repeat(64)}`)],
      [422, "no 'commitment'", game.act("red", 1, `commitment ${"0".repeat(64)}`)],
      [422, "one line", game.act("red", 1, "note red hello\nresign blue")],
      [422, "2000 bytes", game.act("red", 1, `note red ${"x".repeat(2001)}`)],
      [400, "JSON", post("{")],
      [400, "JSON", post('{"after": 1, "actions": ["end\\u0000"]}')],
      [400, "object", post("[]")],
      [400, "after", post('{"after": "1", "actions": ["end"]}')],
      [400, "actions", post('{"after": 1, "actions": [7]}')],
      [400, "actions", post('{"after": 1, "actions": []}')],
      [404, "no such game", send(`${game.server}api/games/${"0".repeat(32)}`)],
      [405, "only POST", send(`${game.server}api/games`)],
    ] as const;
    for (const [status, reason, reply] of refusals)
      expect(await reply).toMatchObject({ status, error: expect.stringContaining(reason) });
    expect(await game.file()).toBe(before);
    expect((await game.act("red", 1, "Move C2  c3 N", "end")).status).toBe(200);
    expect(await game.file()).toBe(`${before}move c2 c3 north\nend\n`);
  });

  it("cannot go on past a roll, as a refusal would show how the dice fell", async () => {
    const game = await ford();
    const reply = await game.act("red", 1, "move c2 c4 north", "end", "attack c4", "advance");
    expect(reply).toMatchObject({ status: 422, error: expect.stringContaining("dice are rolled before") });
    expect((await game.status()).actionCount).toBe(1);
  });

  it("act once however often they are sent, and of many at once one wins", async () => {
    const game = await ford();
    const moves = ["b2", "d2", "c3", "c1", "e2", "a2"].map((to) => `move c2 ${to} north`);
    const replies = await Promise.all([...moves, ...moves].map((move) => game.act("red", 1, move)));
    expect(replies.map((reply) => reply.status).sort()).toEqual([200, ...Array(11).fill(409)]);
    expect((await game.act("blue", 2, "note blue Bold.")).status).toBe(200);
    expect((await game.act("blue", 2, "note blue Bold.")).status).toBe(409);
    expect(await game.file()).toMatch(/commitment \w+\nmove c2 \w+ north\nnote blue Bold.\n$/);
  });

  it("are not made again by a late retry after an undo, nor held up by the other side's note", async () => {
    const game = await ford();
    const request = { after: 1, revision: 1, actions: ["move c2 c3 north"] };
    await game.play("blue", "note blue Your move.");
    expect((await game.post("actions", "red", request)).status).toBe(200);
    expect((await game.undo("red")).status).toBe(200);
    expect((await game.post("actions", "red", request)).status).toBe(409);
  });
});

describe("undo", () => {
  it("takes back one decision, once, and keeps the notes written since", async () => {
    const game = await ford();
    await game.play("red", "move a1 a2 north", "move c2 c3 north", "note red Déjà vu");
    const { status } = await game.play("blue", "note blue Sure?");
    const request = { after: status.actionCount, revision: status.revision };
    expect((await game.post("undo", "blue", request)).status).toBe(403);
    expect((await game.post("undo", "red", request)).status).toBe(200);
    expect((await game.post("undo", "red", request)).status).toBe(409);
    expect(await game.file()).toMatch(/\nmove a1 a2 north\nnote red Déjà vu\nnote blue Sure\?\n$/);
  });

  it("stops when the turn has passed, and at a roll", async () => {
    const game = await ford();
    await game.play("red", "end");
    expect((await game.undo("red")).status).toBe(403);
    expect((await game.undo("blue")).status).toBe(422);
    const { status } = await game.play("blue", "end");
    expect(status.undoer).toBe(null);
    expect((await game.undo(status.toAct ?? "red")).status).toBe(422);
  });
});

describe("the stream", () => {
  it("begins with the file, follows each change, and resumes where it left off", async () => {
    const game = await ford();
    const live = await game.watch();
    let lines = applyUpdate([], await live.next());
    await game.play("red", "move a1 a2 north", "move c2 c3 north");
    const seen = await live.next();
    expect(seen.lines).toEqual(["move a1 a2 north", "move c2 c3 north"]);
    lines = applyUpdate(lines, seen);
    live.close();

    const idle = await game.watch(seen.id);
    await game.undo("red");
    expect(await idle.next()).toMatchObject({ from: lines.length - 1, lines: [] });
    await game.play("red", "move c2 b2 west");
    const missed = await (await game.watch(seen.id)).next();
    expect(missed.lines).toEqual(["move c2 b2 west"]);
    expect(fileOf(applyUpdate(lines, missed))).toBe(await game.file());
    for (const unknown of ["999", "nonsense"])
      expect((await (await game.watch(unknown)).next()).from).toBe(0);
  });
});

describe("the end of a game", () => {
  it("may be a resignation out of turn, which reveals the secret", async () => {
    const game = await ford();
    expect(run(["verify", "-"], await game.file())).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("until the game ends"),
    });
    expect((await game.play("blue", "resign blue")).status.result).toBe("red");
    expect((await game.act("blue", 1, "resign blue")).status).toBe(422);
    expect((await game.act("red", 1, "end")).status).toBe(403);
    await game.play("red", "note red Well fought.");
    const file = await game.file();
    expect(file).toMatch(/\nresign blue\nsecret [0-9a-f]{64}\nnote red Well fought.\n$/);
    expect(output(["verify", "-"], file)).toContain("1 roll on trust");
    expect(run(["verify", "-", "--commitment", "0".repeat(64)], file).status).toBe(1);
  });

  it("offers one rematch, in which the same tokens have the other sides", async () => {
    const game = await ford();
    expect((await game.post("rematch", "red")).status).toBe(422);
    await game.play("red", "resign red");
    const replies = await Promise.all([game.post("rematch", "red"), game.post("rematch", "blue")]);
    const { rematch } = await game.status();
    expect(replies.map((reply) => bodyOf(reply))).toEqual([{ id: rematch }, { id: rematch }]);
    const next = new RemoteGame(game.server, { ...game.made, id: rematch ?? "" });
    expect(bodyOf(await next.post("seat", "red"))).toEqual({ side: "blue" });
    expect(await next.file()).toMatch(/limit 8\nplay\ncommitment /);
  });
});

it("tells a token's side without seating it, when asked not to join", async () => {
  const game = await ford();
  expect((await game.post("seat", "blue", { join: false })).text).toContain('"side":"blue"');
  expect((await game.post("seat", "blue", { join: false, staff: true })).status).toBe(400);
  expect(await game.status()).toMatchObject({ revision: 1, seats: { blue: { joined: false } } });
});

describe("a staff", () => {
  const RETREAT = `sandtable 1
game marnon
area west town red
area gate town blue
area rear town blue
link gate west rear
place red west 2cav I 1inf
place blue gate 1inf 1cav
play
roll 6 1
first
roll 3
attack west gate I 1inf 2cav
roll 6 6 1 2 3
roll 1 2 3 4
`;

  it("makes the decisions that interrupt the other side's turn, and no others", async () => {
    const game = await RemoteGame.create((await serve()).url, RETREAT);
    await game.post("seat", "red", { staff: true });
    expect((await game.status()).toAct).toBe("blue");
    await game.post("seat", "blue", { staff: true });
    expect(await game.file()).toMatch(/\ncommitment \w+\nretreat rear 1(inf|cav)\n$/);
    expect((await game.play("red", "end")).status.toAct).toBe("blue");
  });
});

it("stores a campaign's battle as text, and takes no result from a real table", async () => {
  const pick = seeded(3);
  const campaign = engine.scenarios().find((shipped) => shipped.game === "campaign")?.text ?? "";
  const { file, side } = engine.read(`${campaign}\noption battle-size 1\n`, (local) => {
    for (let view = local.view(); view.toAct; view = local.view()) {
      if (view.toAct === "dice") local.roll(pick(1000));
      else if (view.actions.includes("fight")) return { file: local.save(), side: view.toAct };
      else
        local.play(
          view.actions.find((action) => action.startsWith("attack")) ??
            view.actions[pick(view.actions.length)] ??
            "",
        );
    }
    throw new Error("the campaign ended with no battle");
  });
  const game = await RemoteGame.create((await serve()).url, file);
  const { actionCount } = await game.status();
  expect(await game.act(side, actionCount, "survivors red 1inf")).toMatchObject({
    status: 422,
    error: expect.stringContaining("no 'survivors'"),
  });
  const { lines, status } = await game.play(side, "fight");
  expect(lines.slice(0, 2)).toEqual(["fight", "battle sandtable 1"]);
  expect(engine.read(await game.file(), (local) => local.view())).toMatchObject({
    inBattle: true,
    toAct: status.toAct,
  });
});

const oneOfEachGame = [
  ...new Map(
    engine
      .scenarios()
      .reverse()
      .map((shipped) => [shipped.game, shipped.text]),
  ),
];

it.each(oneOfEachGame)("a game of %s, played at random, passes the check of its dice", async (_, text) => {
  const game = await RemoteGame.create((await serve()).url, text);
  const pick = seeded(7);
  let file = await game.file();
  let lines = file.trimEnd().split("\n");
  for (let decisions = 0; ; decisions++) {
    const { toAct, actions, actionCount } = engine.read(file, (local) => local.view());
    if (toAct === null) break;
    if (toAct === "dice") throw new Error("the server left dice unrolled");
    const line = decisions < 120 ? (actions[pick(actions.length)] ?? "") : `resign ${toAct}`;
    lines = applyUpdate(lines, bodyOf<Update>(await game.act(toAct, actionCount, line)));
    file = fileOf(lines);
  }
  expect(await game.file()).toBe(file);
  const rolls = lines.filter((line) => line.startsWith("roll ")).length;
  expect(output(["verify", "-"], file)).toContain(`${rolls} of ${rolls} rolls`);
});

it("awaits a retreat from its owner in the other side's turn, and rolls for the hits", async () => {
  const rules = "strength any 9\ntable volley 1 hit\ntable nerve 1 retreat\nhit any on nerve\n";
  const file = FORD.replace("play\n", `${rules}shoot infantry range 3 dice 1 on volley\nplay\n`);
  const game = await RemoteGame.create((await serve()).url, file);
  await game.play("red", "shoot c2 c5");
  expect(await game.file()).toMatch(/\nshoot c2 c5\nroll [1-6]\nroll [1-6]\n$/);
  expect((await game.act("red", 4, "retreat c5 c6")).status).toBe(403);
  await game.play("blue", "retreat c5 c6");
  expect(engine.read(await game.file(), (local) => local.view().toAct)).toBe("red");
});

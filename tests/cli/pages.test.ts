// The commands that write the page with a game inside it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { output, run, scratchFolder } from "./run";

const GAME = `sandtable 1
game frontier
title </script><!-- & "so"
board 3 3
piece red infantry a1 north
piece blue infantry c3 south
`;

function embedded(args: string[]) {
  const path = join(scratchFolder(), "page.html");
  output([...args, "-", "-o", path], GAME);
  const [, json = ""] = readFileSync(path, "utf8").match(/id="sandtable-data">([^<]*)<\/script>/) ?? [];
  return JSON.parse(json);
}

describe.each(["report", "print"])("%s", (command) => {
  test("holds the game, whatever its title", () => {
    const { route, data } = embedded([command]);
    expect(route.split("/")[0]).toBe(command);
    expect(data).toContain('\ntitle </script><!-- & "so"\n');
  });

  test("says what is wrong, and writes nothing", () => {
    const path = join(scratchFolder(), "page.html");
    expect(run([command, "-"], GAME)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("-o FILE"),
    });
    expect(run([command, "-", "-o", path], `${GAME}play\nmove a1 c1 up\n`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(":8:"),
    });
    expect(run([command, "-", "-o", join(path, "page.html")], GAME).status).toBe(1);
    expect(existsSync(path)).toBe(false);
  });
});

test("print takes a size in inches or millimetres", () => {
  expect(embedded(["print", "--size", "1.5in"]).route).toBe("print/1.5in");
  for (const size of ["3", "in", "3.in", "-3in", "3in/x", "1234567890123mm"]) {
    const done = run(["print", "first-contact", "-o", join(scratchFolder(), "page.html"), "--size", size]);
    expect(done).toMatchObject({ status: 2, stderr: expect.stringContaining("3in or 40mm") });
  }
});

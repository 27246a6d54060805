// What the server's tests share.
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../cli/run";
import { Host, type HostOptions } from "./host";

/** Red is to move, after one action. */
export const FORD = `sandtable 1
game frontier
title Two at the Ford
board 6 6
piece red infantry c2 north
piece red cavalry a1 north
piece blue native-cavalry c5 south
piece blue infantry f6 south
limit 8
play
roll 5 2
`;

/** A server with games, that is stopped when the test ends. */
export async function serve(options: HostOptions = {}): Promise<Host> {
  const host = await Host.start({ data: "data" in options ? options.data : scratchFolder(), ...options });
  onTestFinished(() => host.stop());
  return host;
}

/** Numbers from 0 up to `below`, the same for the same seed. */
export function seeded(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export async function openSocket(host: Host): Promise<Socket> {
  const socket = connect(host.port, "127.0.0.1");
  onTestFinished(() => void socket.destroy());
  await once(socket, "connect");
  return socket;
}

/** All that the server says before it hangs up. */
export async function lastWords(socket: Socket): Promise<string> {
  let text = "";
  for await (const chunk of socket) text += chunk;
  return text;
}

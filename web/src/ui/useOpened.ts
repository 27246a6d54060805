// Opens a table, a game or a connection once, and closes it when the component goes.
import { useEffect, useMemo } from "preact/hooks";

export function useOpened<T extends { close(): void }>(open: () => T): T {
  const opened = useMemo(open, []);
  useEffect(() => () => opened.close(), [opened]);
  return opened;
}

// Shows why something was refused.
import { useState } from "preact/hooks";
import { explain } from "../../engine/wasm";

/** Runs something that may be refused, and keeps the reason to show. */
export function useAttempt(): [string | null, (act: () => unknown) => Promise<void>] {
  const [problem, setProblem] = useState<string | null>(null);
  const attempt = async (act: () => unknown) => {
    try {
      await act();
      setProblem(null);
    } catch (error) {
      setProblem(explain(error));
    }
  };
  return [problem, attempt];
}

export function Problem({ text }: { text: string | null }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

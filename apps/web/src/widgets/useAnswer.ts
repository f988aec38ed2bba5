import { useEffect, useState } from "preact/hooks";

import { attempt } from "../state/notices";

/** Returns the answer to a question, once it has come. It asks again whenever an input changes. */
export function useAnswer<Answer>(
  ask: () => Promise<Answer>,
  inputs: unknown[] = [],
): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => attempt(ask().then(setAnswer)), inputs);
  return answer;
}

import { useLayoutEffect, useState } from "preact/hooks";

/** A module that is fetched when the component is first shown. */
export function useCode<Code extends object>(load: () => Promise<Code>): Code | "loading" | "failed" {
  const [code, setCode] = useState<Code | "loading" | "failed">("loading");
  useLayoutEffect(() => {
    load().then(setCode, () => setCode("failed"));
  }, []);
  return code;
}

import type { PlayInput } from "@nightkeeper/api";
import { isRefusal, type Refusal } from "@nightkeeper/engine/core";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { addToRoster } from "../roster/roster";
import { isTonight } from "../roster/tonight";
import { rememberPlay } from "./known";
import { logPlay } from "./unsent";

interface Saving {
  /** The last play is only on this device so far. The page stays, as another might not load. */
  kept: boolean;
  /** The last play has been sent, and its night's page is on its way. */
  leaving: boolean;
  save(play: PlayInput, then: () => void): Promise<Refusal | null>;
}

export function useSavePlay(): Saving {
  const router = useRouter();
  const [last, setLast] = useState<"sent" | "kept">();
  return {
    kept: last === "kept",
    leaving: last === "sent",
    async save(play, then) {
      const outcome = await logPlay(play);
      if (isRefusal(outcome)) return outcome;
      const tonight = isTonight(play.finishedAt);
      // A pad has put its people there as it began.
      if (tonight && !play.sheet) addToRoster(play.players.flatMap(({ name }) => name ?? []));
      rememberPlay(play);
      setLast(outcome);
      then();
      if (outcome === "sent") router.replace(tonight ? "/tonight" : "/history");
      return null;
    },
  };
}

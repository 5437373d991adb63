import { countOf } from "@nightkeeper/engine/core";
import { lastClosed } from "@nightkeeper/engine/last-night";
import { type ReactNode, useState } from "react";
import { isAsked } from "@/features/live/people";
import { Closing } from "./Closing";
import type { LiveMatch } from "./live-match";
import { Step } from "./Step";

/** The table as it would be if the marked player were a witness, and the case went on. */
function beforeTheRoleTurns(live: LiveMatch): LiveMatch {
  const { view } = live.game;
  const { awarded } = lastClosed(view);
  const marked = view.case.rounds.at(-1)?.count?.marked ?? [];
  return {
    ...live,
    speaks: false,
    game: {
      ...live.game,
      asked: [],
      prompts: [],
      view: {
        ...view,
        step: view.options.accuseAfterReveal ? "accusation" : "reveal",
        stackSize: view.stackSize + awarded.length,
        players: view.players.map((player, seat) => ({
          ...player,
          pointCardCount: player.pointCardCount - countOf(awarded, seat),
        })),
        case: { ...view.case, eliminated: view.case.eliminated.concat(marked) },
      },
    },
  };
}

/**
 * The end of a case. One that a marked player's role ended opens just as an elimination does, or the screen
 * would tell the room before the card. Whoever has a card to give is not kept waiting for that.
 */
export function Ending({ live, onTold }: { live: LiveMatch; onTold(): void }): ReactNode {
  const [turned, setTurned] = useState(
    !live.witnessed || lastClosed(live.game.view).accusation !== null || isAsked(live),
  );
  if (!turned) return <Step live={beforeTheRoleTurns(live)} onTold={() => setTurned(true)} />;
  return <Closing live={live} onTold={onTold} />;
}

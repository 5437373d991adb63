import type { PlayerRecord } from "@nightkeeper/api";
import type { ReactNode } from "react";
import { useGameText } from "../catalogue/useGameText";
import { Standings } from "../results/Standings";
import type { PastMatchProps } from "./game-views";

interface Props extends Pick<PastMatchProps, "match" | "nameOf"> {
  /** The rule set and options, and what decided the match. */
  notes: (string | false)[];
  detailOf(player: PlayerRecord): ReactNode;
  children?: ReactNode;
}

export function PastResult({ match, nameOf, notes, detailOf, children }: Props): ReactNode {
  const { scoreOf } = useGameText();
  const { players, game, kind } = match;
  const seated = players.map((player, index) => ({
    ...player,
    score: player.score ?? 0,
    seat: player.seat ?? index,
  }));
  const standings = [...seated].sort((a, b) => a.place - b.place);
  return (
    <div className="flex flex-col gap-3">
      {kind === "abandoned" ? (
        <p className="panel p-3 font-bold">{seated.map(({ seat }) => nameOf(seat)).join(", ")}</p>
      ) : (
        <Standings
          standings={standings}
          nameOf={nameOf}
          scoreOf={(score) => scoreOf(game, score)}
          detailOf={(seat) => {
            const player = seated.find((each) => each.seat === seat);
            return player && detailOf(player);
          }}
        />
      )}
      <p className="text-sm text-muted empty:hidden">{notes.filter(Boolean).join(" · ")}</p>
      {children}
    </div>
  );
}

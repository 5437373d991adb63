import type { PlayerRecord } from "@nightkeeper/api";
import { itemAt, range } from "@nightkeeper/engine/core";
import type { ReactNode } from "react";
import { Standings } from "../results/Standings";
import type { PastMatchProps } from "./MatchDetails";
import { scoreText } from "./words";

interface Props extends Pick<PastMatchProps, "match" | "nameOf"> {
  /** The rule set and options, and what decided the match. */
  notes: (string | false)[];
  detailOf(player: PlayerRecord): ReactNode;
  children?: ReactNode;
}

export function PastResult({ match, nameOf, notes, detailOf, children }: Props): ReactNode {
  const { players, game, kind } = match;
  const standings = players
    .map(({ place, score }, seat) => ({ seat, place, score }))
    .sort((a, b) => a.place - b.place);
  return (
    <div className="flex flex-col gap-3">
      {kind === "abandoned" ? (
        <p className="panel p-3 font-bold">{range(players.length).map(nameOf).join(", ")}</p>
      ) : (
        <Standings
          standings={standings}
          nameOf={nameOf}
          scoreOf={(score) => scoreText(game, score)}
          detailOf={(seat) => detailOf(itemAt(players, seat))}
        />
      )}
      <p className="text-sm text-muted empty:hidden">{notes.filter(Boolean).join(" · ")}</p>
      {children}
    </div>
  );
}

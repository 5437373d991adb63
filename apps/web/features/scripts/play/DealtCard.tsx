import { range } from "@nightkeeper/engine/core";
import { wordsIn } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Choice } from "@/ui/Choice";
import { HoldToSee } from "@/ui/HoldToSee";
import { Icon } from "@/ui/Icon";
import { Sheet } from "@/ui/Sheet";
import { unlockSound } from "../../narrator/audio";
import { playChime } from "../../narrator/effects";
import { RoleIcon } from "../RoleIcon";
import { useWording } from "../useScripts";
import { type Game, roleOf } from "./game";

const CARD =
  "flex h-96 w-full flex-col items-center justify-center gap-2 overflow-hidden rounded-2xl border border-line bg-panel p-4 text-center";

export function useSeatName({ dealt }: Game): (seat: number) => string {
  const t = useTranslations("scripts.deal");
  return (seat) => dealt?.names[seat] ?? t("player", { number: seat + 1 });
}

/** Every card has the same colours, so its light tells a neighbour nothing. */
export function DealtCard({
  game,
  seat,
  onSeen = () => {},
}: {
  game: Game;
  seat: number;
  onSeen?(): void;
}): ReactNode {
  const t = useTranslations("scripts.deal");
  const { language, nameOf } = useWording(game.script);
  const role = roleOf(game, game.dealt?.roles[seat]);
  const back = (
    <span className={CARD}>
      <Icon name="moon" className="text-8xl text-line" />
    </span>
  );
  return (
    <HoldToSee label={t("hold")} onSeen={onSeen} className="border-none p-0!" cover={back}>
      <span data-role className={`${CARD} text-muted`}>
        <RoleIcon picture={role?.picture ?? ""} className="text-7xl" />
        <span className="font-title text-3xl leading-tight">{nameOf(role)}</span>
        <b>{t("side", { side: nameOf(game.script.sides.find(({ id }) => id === role?.side)) })}</b>
        <span className="leading-snug">{wordsIn(role?.about ?? {}, language)}</span>
      </span>
    </HoldToSee>
  );
}

/** For someone who has forgotten, or a game that shows a dead player's role. A chime tells the table of each look. */
export function LookAgain({ game, onClose }: { game: Game; onClose(): void }): ReactNode {
  const t = useTranslations("scripts.day");
  const seatName = useSeatName(game);
  const [seat, setSeat] = useState<number>();
  const choose = (chosen: number): void => {
    unlockSound();
    playChime("openEyes");
    setSeat(chosen);
  };
  return (
    <Sheet title={t("lookAgain")} {...(seat !== undefined && { subject: seatName(seat) })} onClose={onClose}>
      {seat === undefined ? (
        <Choice<number>
          legend={t("whoseCard")}
          options={range(game.dealt?.seen ?? 0).map((value) => ({ value, label: seatName(value) }))}
          value={undefined}
          onChange={choose}
          className="grid-cols-2"
        />
      ) : (
        <DealtCard game={game} seat={seat} />
      )}
    </Sheet>
  );
}

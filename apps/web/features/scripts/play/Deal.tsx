import { wordsIn } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { HoldToSee } from "@/ui/HoldToSee";
import { Icon } from "@/ui/Icon";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { RoleIcon } from "../RoleIcon";
import { useOnScreen } from "../screen/screen-link";
import { useWording } from "../useScripts";
import { GameFrame } from "./GameFrame";
import { type Game, type GameProps, roleOf } from "./game";

const CARD =
  "flex h-96 w-full flex-col items-center justify-center gap-2 overflow-hidden rounded-2xl border border-line bg-panel p-4 text-center";

export function useSeatName({ dealt }: Game): (seat: number) => string {
  const t = useTranslations("scripts.deal");
  return (seat) => dealt?.names[seat] ?? t("player", { number: seat + 1 });
}

/** The phone goes round once. Every card has the same colours, so its light tells a neighbour nothing. */
export function Deal({ dealt, ...props }: GameProps & { dealt: NonNullable<Game["dealt"]> }): ReactNode {
  const t = useTranslations("scripts.deal");
  const { game, onChange } = props;
  const { language, nameOf } = useWording(game.script);
  const seatName = useSeatName(game);
  const [seenBy, setSeenBy] = useState<number>();
  const seat = dealt.seen;
  const role = seat < game.players ? roleOf(game, dealt.roles[seat]) : undefined;
  const headline = role ? t("whose", { name: seatName(seat) }) : t("allSeen");
  useOnScreen(game, headline);

  const next = (): void => {
    guardAgainstDoubleTap();
    onChange(role ? { ...game, dealt: { ...dealt, seen: seat + 1 } } : { ...game, stage: "night" });
  };
  const waits = role && seenBy !== seat;
  const passOn = seat + 1 < game.players ? t("passTo", { name: seatName(seat + 1) }) : t("last");
  return (
    <GameFrame {...props}>
      <main className="mx-auto flex w-full max-w-sm grow flex-col gap-3 select-none">
        <h1 aria-live="polite" className="py-2 text-center text-3xl">
          {headline}
        </h1>
        {role ? (
          <HoldToSee
            key={seat}
            label={t("hold")}
            onSeen={() => setSeenBy(seat)}
            className="border-none p-0!"
            cover={
              <span className={CARD}>
                <Icon name="moon" className="text-8xl text-line" />
              </span>
            }
          >
            <span data-role className={`${CARD} text-muted`}>
              <RoleIcon picture={role.picture} className="text-7xl" />
              <span className="font-title text-3xl leading-tight">{nameOf(role)}</span>
              <b>{t("side", { side: nameOf(game.script.sides.find(({ id }) => id === role.side)) })}</b>
              <span className="leading-snug">{wordsIn(role.about, language)}</span>
            </span>
          </HoldToSee>
        ) : (
          <p className="my-auto flex flex-col items-center gap-6 text-center text-lg text-muted">
            <Icon name="moon" className="text-8xl text-candle" />
            {t("putDown")}
          </p>
        )}
        <ActionBar>
          <Button
            look={role ? "plain" : "main"}
            aria-disabled={waits}
            onClick={waits ? undefined : next}
            className="min-h-14! text-lg"
          >
            {waits ? t("lookFirst") : role ? passOn : t("begin")}
          </Button>
        </ActionBar>
      </main>
    </GameFrame>
  );
}

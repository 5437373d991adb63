import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { useOnScreen } from "../screen/screen-link";
import { DealtCard, useSeatName } from "./DealtCard";
import { GameFrame } from "./GameFrame";
import type { Game, GameProps } from "./game";

/** The phone goes round once. */
export function Deal({ dealt, ...props }: GameProps & { dealt: NonNullable<Game["dealt"]> }): ReactNode {
  const t = useTranslations("scripts.deal");
  const { game, onChange } = props;
  const seatName = useSeatName(game);
  const [seenBy, setSeenBy] = useState<number>();
  const seat = dealt.seen;
  const goesOn = seat < game.players;
  const about = (message: "whose" | "passTo", own: number): string =>
    t(own < dealt.names.length ? message : `${message}Numbered`, { name: seatName(own) });
  const headline = goesOn ? about("whose", seat) : t("allSeen");
  useOnScreen(game, headline);

  const next = (): void => {
    guardAgainstDoubleTap();
    onChange(goesOn ? { ...game, dealt: { ...dealt, seen: seat + 1 } } : { ...game, stage: "night" });
  };
  const waits = goesOn && seenBy !== seat;
  const passOn = seat + 1 < game.players ? about("passTo", seat + 1) : t("last");
  return (
    <GameFrame {...props}>
      <main className="mx-auto flex w-full max-w-sm grow flex-col gap-3 select-none">
        <h1 aria-live="polite" className="py-2 text-center text-3xl">
          {headline}
        </h1>
        {goesOn ? (
          <DealtCard key={seat} game={game} seat={seat} onSeen={() => setSeenBy(seat)} />
        ) : (
          <p className="my-auto flex flex-col items-center gap-6 text-center text-lg text-muted">
            <Icon name="moon" className="text-8xl text-candle" />
            {t("putDown")}
          </p>
        )}
        <ActionBar>
          <Button
            look={goesOn ? "plain" : "main"}
            aria-disabled={waits}
            onClick={waits ? undefined : next}
            className="min-h-14! text-lg"
          >
            {waits ? t("lookFirst") : goesOn ? passOn : t("begin")}
          </Button>
        </ActionBar>
      </main>
    </GameFrame>
  );
}

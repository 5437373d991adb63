import type { Seat } from "@nightkeeper/engine/core";
import { AWARDS, giverOf, lastClosed, receiversOf } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Named } from "@/features/stage/Figure";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import type { LiveMatch } from "./live-match";

/** The winner chooses who gets the other card. */
export function Gift({ live }: { live: LiveMatch }): ReactNode {
  const t = useTranslations("lastNight.gift");
  const [chosen, choose] = useState<Seat>();
  const closed = lastClosed(live.game.view);
  const { giftAlsoTo } = AWARDS[closed.verdict];
  return (
    <>
      <div className="text-sm leading-snug">
        <Choice
          legend={t(`${giftAlsoTo ?? "witness"}Rule`, { name: live.nameOf(giverOf(closed)) })}
          className="grid-cols-2 *:justify-start"
          options={receiversOf(closed).flatMap((seat) =>
            seat === null ? [] : { value: seat, label: <Named seat={seat} name={live.nameOf(seat)} /> },
          )}
          value={chosen}
          onChange={choose}
        />
      </div>
      <div className="flex gap-2">
        {giftAlsoTo === "nobody" && (
          <Button className="shrink-0" onClick={() => live.play({ type: "giveNothing" })}>
            {t("nobody")}
          </Button>
        )}
        <Button
          look="main"
          className="grow px-2! text-base!"
          aria-disabled={chosen === undefined}
          onClick={() => chosen !== undefined && live.play({ type: "give", to: chosen })}
        >
          {chosen === undefined ? t("choose") : t("confirm", { name: live.nameOf(chosen) })}
        </Button>
      </div>
    </>
  );
}

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/ui/Button";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { otherPlayers, ownMember } from "./people";
import type { Live } from "./useLiveTable";

/** Leaving a match under way: for now, or in a second step for good. Each says what it will do. */
export function LeaveSheet({ live: { room, command }, onClose }: { live: Live; onClose(): void }): ReactNode {
  const t = useTranslations("live.leave");
  const router = useRouter();
  const [givingUp, setGivingUp] = useState(false);
  useEffect(guardAgainstDoubleTap, []);
  const { members, rated, you } = room;
  const newcomer = ownMember(room)?.newcomer;
  const alone = otherPlayers(room).length === 0;
  const last = members.every(({ bot, gone }, seat) => bot || gone || you.seats.includes(seat));
  const go = async (type: "leave" | "giveUp"): Promise<void> => {
    if (await command({ type, warned: you.leavingEnds })) router.push("/");
  };
  const endsIt = <Notice tone="hint">{you.leavingEnds && t("ends")}</Notice>;
  return (
    <Sheet title={t("title")} onClose={onClose}>
      <p>
        {t(newcomer ? "newcomer" : alone ? "kept" : "standIn")}{" "}
        {rated && !alone && !newcomer && t("ratedLast")}
      </p>
      {endsIt}
      <Button look="main" onClick={() => go("leave")}>
        {t(newcomer ? "title" : "forNow")}
      </Button>
      {!newcomer && (
        <Button look="quiet" onClick={() => setGivingUp(true)}>
          {t("giveUp.action")}
        </Button>
      )}
      {givingUp && (
        <ConfirmSheet
          title={t("giveUp.question")}
          action={t("giveUp.confirm")}
          onConfirm={() => go("giveUp")}
          onClose={() => setGivingUp(false)}
        >
          <p>
            {t(last ? "giveUp.last" : "giveUp.text")} {rated && !last && t("giveUp.ratedLast")}
          </p>
          {endsIt}
        </ConfirmSheet>
      )}
    </Sheet>
  );
}

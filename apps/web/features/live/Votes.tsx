import type { Motion, VoteView } from "@nightkeeper/api";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import { Sheet } from "@/ui/Sheet";
import { News } from "./News";
import { namesById } from "./people";
import type { Live } from "./useLiveTable";

interface Props {
  live: Live;
  vote: VoteView;
}

/** Casts or withdraws a vote. One that would end the match says so first. */
export function VoteButton({
  live,
  vote,
  label,
  onCast,
}: Props & { label: string; onCast?(): void }): ReactNode {
  const t = useTranslations("live.votes");
  const [asking, setAsking] = useState(false);
  const { motion, yours, decides } = vote;
  const cast = async (on: boolean, warned: boolean): Promise<void> => {
    if (await live.command({ type: "vote", motion, on, warned })) onCast?.();
  };
  if (yours) return <Button onClick={() => cast(false, false)}>{t("withdraw")}</Button>;
  if (motion === "timer")
    return (
      <Button icon="clock" onClick={() => cast(true, true)}>
        {label}
      </Button>
    );
  return (
    <>
      <Button onClick={() => (decides ? setAsking(true) : cast(true, false))}>{label}</Button>
      {asking && (
        <ConfirmSheet
          title={t(`${motion}.question`)}
          action={t(`${motion}.confirm`)}
          onConfirm={() => cast(true, true)}
          onClose={() => setAsking(false)}
        >
          <p>
            {decides && vote.needed > Math.max(1, vote.by.length) && <b>{t("decides")} </b>}
            {t(`${motion}.effect`)}
          </p>
        </ConfirmSheet>
      )}
    </>
  );
}

/** A vote under way. Someone who is against it can put it away, until another person joins it. */
export function VoteNotice({ live, vote }: Props): ReactNode {
  const t = useTranslations("live.votes");
  const { room } = live;
  const { motion, by, needed, yours } = vote;
  if (by.length === 0) return null;
  const carried = motion === "stop" && by.length >= needed;
  const text = carried
    ? t("stop.carried")
    : `${t(`${motion}.proposed`, { names: namesById(room, by) })} ${t("count", { count: by.length, needed })}`;
  return (
    <News about={by.join()} text={text} screen={room.you.screen}>
      {room.you.mayVote && (yours || !carried) && <VoteButton live={live} vote={vote} label={t("agree")} />}
    </News>
  );
}

/** To keep a result comes before having none. */
const ENDINGS = ["stop", "end"] as const satisfies Motion[];

export function EndSheet({
  live,
  onClose,
  onCast,
}: {
  live: Live;
  onClose(): void;
  onCast(): void;
}): ReactNode {
  const t = useTranslations("live.votes");
  const { votes } = live.room;
  const needed = votes[0]?.needed ?? 1;
  return (
    <Sheet title={t("title")} onClose={onClose}>
      {needed > 1 && <p className="text-muted">{t("needs", { needed })}</p>}
      {ENDINGS.map((motion) => {
        const vote = votes.find((each) => each.motion === motion);
        return (
          vote && (
            <section key={motion} className="flex flex-col gap-2 rounded-xl border border-line p-3">
              <h3 className="text-xl">{t(`${motion}.name`)}</h3>
              <p className="text-sm text-muted">{t(`${motion}.effect`)}</p>
              <VoteButton
                {...{ live, vote, onCast }}
                label={t(needed > 1 ? `${motion}.propose` : `${motion}.confirm`)}
              />
            </section>
          )
        );
      })}
    </Sheet>
  );
}

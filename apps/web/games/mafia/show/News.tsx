import type { Seat } from "@nightkeeper/engine/core";
import { type Day, newsOf, type TownView } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Told, Turning } from "@/features/stage/Reveal";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { SeatMark } from "@/ui/SeatMark";
import type { NameOf } from "../names";
import { newlyDead } from "./useNews";

interface Props {
  view: TownView;
  nameOf: NameOf;
  told: boolean;
  /** Beside its picture, where other things need the room. */
  small?: boolean;
}

interface Item {
  seat: Seat | null;
  icon: IconName;
  line: string;
  detail: string;
}

function useItem(view: TownView, day: Day, nameOf: NameOf): Item {
  const t = useTranslations("mafia.news");
  const { victim, accused, hands, verdict } = day;
  const news = newsOf(view) ?? "count";
  if (news === "morning")
    return victim === null
      ? { seat: null, icon: "daybreak", line: t("morning.nobody"), detail: "" }
      : { seat: victim, icon: "daybreak", line: t("morning.killed", { name: nameOf(victim) }), detail: "" };
  const most = Math.max(...(hands ?? [0]));
  if (accused === null)
    return { seat: null, icon: "keep", line: t("count.nobody"), detail: t("count.tie", { hands: most }) };
  const name = nameOf(accused);
  if (news === "count" || !verdict)
    return {
      seat: accused,
      icon: "pointing",
      line: t("count.accused", { name }),
      detail: t("count.hands", { hands: most }),
    };
  const line = t(verdict.executed ? "verdict.executed" : "verdict.spared", { name });
  return {
    seat: accused,
    icon: "gavel",
    line,
    detail: t("verdict.hands", { yes: verdict.yes, no: verdict.no }),
  };
}

/** The morning's news, the count of a vote or a verdict: a token that trembles, and turns to a face. */
export function News(props: Props): ReactNode {
  const day = props.view.days.at(-1);
  return day && <NewsOfDay {...props} day={day} />;
}

function NewsOfDay({ view, day, nameOf, told, small }: Props & { day: Day }): ReactNode {
  const t = useTranslations();
  const { seat, icon, line, detail } = useItem(view, day, nameOf);
  const dead = newlyDead(view);
  const role = view.deaths.find((death) => death.seat === dead)?.role;
  const size = small ? "size-16 stage:size-32" : "size-36 stage:size-56";
  const token = (name: IconName, look: string): ReactNode => (
    <span className={`grid shrink-0 place-items-center rounded-full ${size} ${look}`}>
      <Icon name={name} className="size-3/5" />
    </span>
  );
  return (
    <div
      data-scene
      className={`flex items-center justify-center gap-4 ${small ? "text-left" : "flex-col text-center"}`}
    >
      <Turning turned={told} back={token("unknown", "border-4 border-line bg-raised text-muted")}>
        {seat === null ? (
          token(icon, "parchment")
        ) : (
          <span className="relative flex">
            <SeatMark
              seat={seat}
              className={`${size} ring-4 ${dead === null ? "ring-candle" : "ring-[#e0352b] grayscale"}`}
            />
            <span
              className={`absolute -right-1 -bottom-1 grid size-2/5 place-items-center rounded-full ${dead === null ? "parchment" : "bg-blood text-white"}`}
            >
              <Icon name={dead === null ? icon : "grave"} className="size-3/4" />
            </span>
          </span>
        )}
      </Turning>
      <Told when={told} className={small ? "min-w-0" : "min-h-16 max-w-full stage:min-h-24"}>
        <p
          role="status"
          className={`font-title leading-tight text-balance ${small ? "text-xl stage:text-[1.75rem]" : "text-2xl stage:text-4xl"}`}
        >
          {told && line}
        </p>
        <p className="mt-1 text-candle empty:hidden stage:text-2xl">
          {[detail, role && t("mafia.news.was", { role: t(`games.mafia.roles.${role}`) })]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </Told>
    </div>
  );
}

import type { Seat } from "@nightkeeper/engine/core";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { SeatMark, useSeatColour } from "@/ui/SeatMark";

interface Props {
  seat: Seat;
  name: string;
  /** The portrait's size, as a class. */
  size: string;
  /** The room is waiting for them, or the finger is on them. */
  light?: "waited" | "marked" | undefined;
  faded?: boolean | undefined;
  /** The name goes beside the portrait, and not under it. */
  beside?: boolean | undefined;
  /** Badges, each placed on the portrait by its own class. */
  children?: ReactNode;
}

const LIGHTS = {
  waited: "ring-[0.25em] ring-parchment shadow-[0_0_1.6em_0.5em_#edbb5f99]",
  marked: "ring-[0.35em] ring-[#e0352b] shadow-[0_0_2em_0.8em_#e0352b99]",
};

/** A player on the stage: a portrait over a name in their colour. */
export function Figure({ seat, name, size, light, faded, beside, children }: Props): ReactNode {
  const colour = useSeatColour()(seat);
  return (
    <div
      className={`flex w-full items-center ${beside ? "gap-[1.1em]" : "flex-col gap-[0.45em] text-center"}`}
    >
      <span
        className={`relative flex shrink-0 rounded-full transition-shadow duration-500 ${light ? LIGHTS[light] : ""}`}
      >
        <SeatMark
          seat={seat}
          className={`${size} transition duration-700 ${faded ? "brightness-50 grayscale" : ""}`}
        />
        {children}
      </span>
      <b
        style={faded ? {} : { color: colour }}
        className="max-w-full min-w-0 leading-[1.15] text-balance text-muted"
      >
        {name}
      </b>
    </div>
  );
}

const PLACES = {
  topLeft: "top-0 right-[78%]",
  topRight: "top-0 left-[78%]",
  left: "top-[42%] right-[90%]",
  right: "top-[42%] left-[90%]",
  bottom: "-bottom-[0.35em] left-1/2 -translate-x-1/2",
};
const TONES = {
  dark: "bg-raised text-parchment",
  candle: "bg-candle text-ink",
  blood: "bg-blood text-white",
};

interface BadgeProps {
  at: keyof typeof PLACES;
  tone?: keyof typeof TONES;
  icon?: IconName;
  /** For a screen reader, where the badge has no words of its own. */
  label?: string;
  children?: ReactNode;
}

export function Badge({ at, tone = "dark", icon, label, children }: BadgeProps): ReactNode {
  return (
    <span
      {...(label && { role: "img", "aria-label": label })}
      className={`absolute flex h-[1.45em] items-center gap-[0.2em] rounded-full px-[0.35em] font-bold whitespace-nowrap shadow shadow-black ${PLACES[at]} ${TONES[tone]}`}
    >
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

/** A face and a name in a line of text. */
export function Named({ seat, name }: { seat: Seat; name: string }): ReactNode {
  return (
    <span className="inline-flex min-w-0 items-center gap-[0.4em] text-left leading-[1.15] font-bold">
      <SeatMark seat={seat} className="size-[2em]" />
      {name}
    </span>
  );
}

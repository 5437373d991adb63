import type { Seat } from "@nightkeeper/engine/core";
import type { Story } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import { useClaimText } from "../useClaimText";
import { Chips } from "./Chips";

export const isSilent = ({ saw, placed, suspect }: Story): boolean =>
  saw.length + placed.length === 0 && suspect === null;

interface Props {
  story: Story;
  nameOf(seat: Seat): string;
  /** The parts that a recap has shown to be false. */
  untrue?: ("saw" | "placed")[];
  /** Only the cards, where there is no room for more. */
  wordless?: boolean;
  /** The layout of its lines. */
  className?: string;
  /** The size of its cards, as a size of text. */
  cards?: string;
}

/** What a player claims, as a word and its cards. */
export function StoryLines({
  story,
  nameOf,
  untrue = [],
  wordless,
  className = "",
  cards = "text-[1.15em]",
}: Props): ReactNode {
  const t = useTranslations("lastNightLive");
  const { claimText } = useClaimText(nameOf);
  const { saw, placed, suspect } = story;
  const line = (kind: keyof Story, sentence: string, picture: ReactNode): ReactNode => {
    const lie = untrue.some((each) => each === kind);
    return (
      <span className={`flex min-w-0 items-center gap-[0.35em] ${lie ? "font-bold text-ember" : ""}`}>
        <span className="sr-only">{lie ? `${sentence} ${t("recap.false")}` : sentence}</span>
        {lie && <Icon name="close" className="-mr-[0.25em]" />}
        <span aria-hidden="true" hidden={wordless} className="whitespace-nowrap [&:lang(ko)]:order-last">
          {t(`says.${kind}`)}
        </span>
        {picture}
      </span>
    );
  };
  return (
    <span className={`flex gap-x-[0.8em] gap-y-[0.15em] ${className}`}>
      {saw.length > 0 &&
        line("saw", claimText({ kind: "saw", cards: saw }), <Chips cards={saw} className={cards} />)}
      {placed.length > 0 &&
        line(
          "placed",
          placed.map((card) => claimText({ kind: "placed", card })).join(". "),
          <Chips cards={placed} className={cards} />,
        )}
      {suspect !== null &&
        line(
          "suspect",
          claimText({ kind: "suspect", seat: suspect }),
          <SeatMark seat={suspect} className={`size-[1.6em] ${cards}`} />,
        )}
    </span>
  );
}

import type { Story, TownView } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { Honours } from "@/features/results/Honours";
import { Button } from "@/ui/Button";
import type { NameOf } from "../names";
import { News } from "./News";
import { Recap } from "./Recap";
import { SideCard } from "./SideCard";
import { Unmasking } from "./Unmasking";
import type { Finale } from "./useFinale";

export interface FinaleProps {
  finale: Finale;
  view: TownView;
  story: Story;
  nameOf: NameOf;
  /** What can be done next. */
  children: ReactNode;
}

/** The end of a match, on anything but a stage. */
export function FinaleColumn({ finale, view, story, nameOf, children }: FinaleProps): ReactNode {
  const t = useTranslations("common");
  const { part, told, headline, why, awards, hurry } = finale;
  const cast = story.roles.map((role, seat) => ({
    seat,
    role,
    death: story.deaths.find((each) => each.seat === seat),
  }));
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <main className="mx-auto flex w-full max-w-xl grow flex-col gap-3 pb-4">
      <div aria-live="polite" className="py-2 text-center">
        <h1 className="text-4xl">{headline}</h1>
        <p className="mt-1 min-h-6 text-muted">{why}</p>
      </div>
      {part === "done" ? (
        <>
          <SideCard side="mafia" {...{ cast, nameOf }} winner={story.winner} />
          {children}
          <SideCard side="citizens" {...{ cast, nameOf }} winner={story.winner} />
          <Honours awards={awards} nameOf={nameOf} />
          <Recap story={story} nameOf={nameOf} />
        </>
      ) : (
        <>
          <div className="my-auto">
            {part === "news" ? (
              <News {...{ view, nameOf, told }} />
            ) : (
              <Unmasking finale={finale} nameOf={nameOf} />
            )}
          </div>
          {/* It would tell that the news is the last. */}
          <Button className={part === "news" ? "invisible" : ""} onClick={hurry}>
            {t("showAll")}
          </Button>
        </>
      )}
    </main>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Honours } from "@/features/results/Honours";
import { Benches } from "@/features/stage/Benches";
import { Badge } from "@/features/stage/Figure";
import { PageTurner, usePages } from "@/features/stage/Pages";
import { StageHeadline } from "@/features/stage/StageHeadline";
import type { FinaleProps } from "../../show/FinaleColumn";
import { News } from "../../show/News";
import { RecapLines } from "../../show/Recap";
import { Unmasking } from "../../show/Unmasking";
import { type RecapPart, useRecap } from "../../show/useRecap";
import { RoleNote } from "./notes";

/** Four lines fit the floor with the widest names. Two of a kind make up to six. */
const inPages = ({ title, lines }: RecapPart): RecapPart[] =>
  (lines.length > 4 ? [lines.slice(0, 3), lines.slice(3)] : [lines]).map((some) => ({ title, lines: some }));

/** The end on a television. After the reveal it goes round the nights and the awards. */
export function FinaleStage({ finale, view, story, nameOf, children }: FinaleProps): ReactNode {
  const t = useTranslations("mafia");
  const all = useTranslations("common");
  const { part, told, living, unmasked, headline, why, awards } = finale;
  const done = part === "done";
  const recap = useRecap(story, nameOf).flatMap(inPages);
  const pages = usePages(1 + recap.length + Number(awards.length > 0), done);
  const { page } = pages;
  const night = recap[page - 1];
  const places = story.roles.map((role, seat) => {
    const won = done && (role === "mafia") === (story.winner === "mafia");
    return {
      seat,
      name: nameOf(seat),
      faded: done ? !won : !living.includes(seat),
      marked: !done && unmasked.includes(seat),
      badge: !living.includes(seat) && <Badge at="bottom" icon="grave" label={t("dead")} />,
      note: (done || unmasked.includes(seat)) && <RoleNote role={role} />,
    };
  });
  const title = page === 0 ? t("end.theMafia") : (night?.title ?? all("final.awards"));
  return (
    <main className="flex min-h-0 grow flex-col pb-2">
      <StageHeadline>{headline}</StageHeadline>
      <p className="h-7 shrink-0 text-center text-muted">{why}</p>
      <div className="min-h-0 grow">
        <Benches label={t("people")} places={places}>
          {done && <PageTurner pages={pages} title={title} />}
          <div className="flex w-full grow flex-col justify-center [&>ul]:flex-col [&>ul]:items-center">
            {part === "news" && <News {...{ view, nameOf, told }} />}
            {part !== "news" && page === 0 && (
              <div>
                <Unmasking finale={finale} nameOf={nameOf} />
              </div>
            )}
            {night && <RecapLines lines={night.lines} nameOf={nameOf} />}
            {page > recap.length && <Honours awards={awards} nameOf={nameOf} />}
          </div>
          <div className="flex h-12 shrink-0 items-center justify-center gap-4 *:min-h-12! *:text-show!">
            {done && children}
          </div>
        </Benches>
      </div>
    </main>
  );
}

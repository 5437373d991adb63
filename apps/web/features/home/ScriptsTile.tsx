import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "@/ui/Button";
import { Icon } from "@/ui/Icon";

const COVER = ["wizard", "wolf", "hood", "crystalBall"] as const;
const LINKS = [
  ["own", "/narrator"],
  ["voice", "/narrator/voice"],
] as const;

/** The games that a script narrates. */
export function ScriptsTile(): ReactNode {
  const t = useTranslations("home.scripts");
  return (
    <section className="panel flex flex-col overflow-hidden">
      <div className="parchment flex grow sm:flex-col">
        <div className="grid w-28 shrink-0 grid-cols-2 place-content-center justify-items-center gap-y-1 bg-ink p-2 text-3xl text-parchment *:nth-2:text-candle *:nth-3:text-[#d4564a] sm:aspect-3/1 sm:w-full sm:grid-cols-4 sm:px-8 sm:text-7xl">
          {COVER.map((name) => (
            <Icon key={name} name={name} />
          ))}
        </div>
        <div className="self-center px-3 py-2.5 sm:self-stretch sm:px-5">
          <h2 className="text-xl sm:text-3xl">{t("title")}</h2>
          <p className="mt-0.5 text-sm leading-snug sm:text-base">{t("text")}</p>
        </div>
      </div>
      <div className="grid grid-cols-2 gap-2 px-3 pt-3 sm:px-4 sm:pt-4">
        <LinkButton
          href="/narrator?script=avalon"
          look="main"
          icon="wizard"
          className="col-span-2 min-h-12! px-2!"
        >
          {t("avalon")}
        </LinkButton>
        <LinkButton href="/narrator?script=werewolf" icon="wolf" className="px-1! not-sm:text-sm">
          {t("werewolf")}
        </LinkButton>
        <LinkButton href="/narrator?script=resistance" icon="fist" className="px-1! not-sm:text-sm">
          {t("resistance")}
        </LinkButton>
      </div>
      <nav aria-label={t("title")} className="flex flex-wrap justify-center gap-x-4 px-3 not-sm:text-sm">
        {LINKS.map(([name, href]) => (
          <Link key={name} href={href} prefetch={false} className="link py-3">
            {t(name)}
          </Link>
        ))}
      </nav>
    </section>
  );
}

import type { Metadata } from "next";
import { useLocale, useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ARTISTS } from "@/features/credits/artists";
import { type Credit, CreditList } from "@/features/credits/CreditList";
import { GAMES } from "@/games";
import { TYPEFACES } from "@/server/typefaces";
import { Page } from "@/ui/Page";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("credits"))("title") };
}

export default function CreditsPage(): ReactNode {
  const t = useTranslations("credits");
  const locale = useLocale();
  const games = GAMES.map(({ messages }): Credit => {
    const { fullName, credit } = messages[locale].about;
    return { name: fullName, text: credit };
  });
  const pictures: Credit[] = [
    {
      name: "game-icons.net",
      home: "https://game-icons.net",
      text: t("drawings", { authors: ARTISTS.join(", ") }),
      licence: { name: "CC BY 3.0", href: "https://creativecommons.org/licenses/by/3.0/" },
    },
    {
      name: "Lucide",
      home: "https://lucide.dev",
      text: t("controls", { origin: "Feather", author: "Cole Bemis" }),
      licence: { name: "ISC, MIT", href: "/licences/lucide.txt" },
    },
  ];
  const fonts = Object.entries(TYPEFACES).map(
    ([id, { name, home, author, cutName }]): Credit => ({
      name,
      home,
      text: t("font", { author: author[locale], name: cutName }),
      licence: { name: "SIL OFL 1.1", href: `/licences/${id}.txt` },
    }),
  );
  const narrated: Credit[] = [
    {
      name: t("avalon"),
      text: t("narrated", { authors: "Don Eskridge", publisher: "Indie Boards & Cards" }),
    },
    {
      name: t("werewolf"),
      text: t("narrated", { authors: "Akihisa Okui, Ted Alspach", publisher: "Bézier Games" }),
    },
  ];
  const voices: Credit[] = [
    {
      name: "Kokoro-82M",
      home: "https://huggingface.co/hexgrad/Kokoro-82M",
      text: t("neural", { author: "hexgrad" }),
      licence: { name: "Apache 2.0", href: "https://www.apache.org/licenses/LICENSE-2.0" },
    },
    { name: "eSpeak NG", home: "https://github.com/espeak-ng/espeak-ng", text: t("clips") },
    {
      name: "lamejs",
      home: "https://github.com/shijinyu/lamejs",
      text: t("encoder", { origin: "LAME (lame.sourceforge.net)" }),
      licence: { name: "LGPL 3.0", href: "https://www.gnu.org/licenses/lgpl-3.0.html" },
    },
  ];
  return (
    <Page title={t("title")} lead={t("lead")} narrow>
      <CreditList title={t("games")} credits={[...games, ...narrated]} />
      <CreditList title={t("pictures")} credits={pictures} />
      <CreditList title={t("fonts")} credits={fonts} />
      <CreditList title={t("voice")} credits={voices} />
    </Page>
  );
}

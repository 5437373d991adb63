import { ANNOUNCER_ID } from "@/ui/announcer";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { SessionWatch } from "@/features/account/SessionWatch";
import { CatalogueProvider } from "@/features/catalogue/useCatalogue";
import { KeepOffline } from "@/features/offline/KeepOffline";
import { Translations } from "@/i18n/Translations";
import { QueryProvider } from "@/network/QueryProvider";
import { BROWSER_CATALOGUE } from "@/server/catalogue";
import { FONT_FACES } from "@/server/fonts";
import { OFFLINE_PAGES } from "@/server/game-pages";
import { OldBrowser } from "@/ui/OldBrowser";
import { WholeFonts } from "@/ui/WholeFonts";

export const viewport: Viewport = { themeColor: "#150f0b", colorScheme: "dark" };

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("common");
  return { title: { default: t("name"), template: `%s · ${t("name")}` }, description: t("tagline") };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <html lang={await getLocale()}>
      <head>
        <style>{FONT_FACES}</style>
      </head>
      <body>
        <Translations>
          <SessionWatch />
          <CatalogueProvider catalogue={BROWSER_CATALOGUE}>
            <QueryProvider>{children}</QueryProvider>
          </CatalogueProvider>
          <KeepOffline pages={OFFLINE_PAGES} />
          <WholeFonts />
          <p id={ANNOUNCER_ID} aria-live="polite" className="sr-only" />
        </Translations>
        <OldBrowser />
      </body>
    </html>
  );
}

import { connection } from "next/server";
import type { ReactNode } from "react";
import { AccountPage } from "@/features/account/AccountPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";
import { getRuntime } from "@/server/runtime";

export const generateMetadata = titled("account");

export default async function Route(): Promise<ReactNode> {
  // The providers are settings of the running server, which a build does not have.
  await connection();
  return (
    <Translations of={["account", "notices", "refusals"]}>
      <AccountPage providers={getRuntime().settings.providers.map(({ id }) => id)} />
    </Translations>
  );
}

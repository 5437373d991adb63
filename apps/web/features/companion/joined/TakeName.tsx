import type { JoinedTable } from "@nightkeeper/api";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button, LinkButton } from "@/ui/Button";
import { Face } from "@/ui/Face";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";

export function TakeName({ code, table }: { code: string; table: JoinedTable }): ReactNode {
  const t = useTranslations("joined.take");
  const refusalText = useRefusalText();
  const { run, refusal } = useRequest();
  return (
    <Page narrow title={t("title")} lead={t("lead")}>
      <div className="grid gap-2">
        {table.names.map((name, seat) => (
          <Button
            key={name}
            aria-disabled={table.taken[seat]}
            onClick={() => {
              guardAgainstDoubleTap();
              void run(() => rpc.companion.takeName.mutate({ code, seat }));
            }}
            className="min-h-14! justify-start! text-left! text-xl"
          >
            <Face portrait={table.portraits[seat] ?? 0} className="size-11" />
            {name}
            {table.taken[seat] && <span className="ml-auto shrink-0 text-sm font-normal">{t("taken")}</span>}
          </Button>
        ))}
      </div>
      <Notice>{refusalText(refusal)}</Notice>
      <LinkButton icon="screen" href={`?code=${code}&as=screen`}>
        {t("asScreen")}
      </LinkButton>
    </Page>
  );
}

"use client";

import type { PublicTable } from "@nightkeeper/api";
import type { LedgerView } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CorrectionNotice } from "@/features/history/CorrectionNotice";
import { useCorrection } from "@/features/history/useCorrection";
import { isMissing } from "@/network/rpc";
import { useSocket } from "@/network/useSocket";
import { DeadEnd } from "@/ui/DeadEnd";
import { LanguageSwitch } from "@/ui/LanguageSwitch";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Portraits } from "@/ui/SeatMark";
import { TableFrame } from "@/ui/TableFrame";
import { InnFinal } from "../InnResult";
import { CsvButton } from "./CsvButton";
import { Lines } from "./Lines";
import { Players, whoseTurn } from "./Players";
import { useHeadline } from "./useDescribe";

/** The ledger for whoever has its follow link: live, and only to read. */
export function FollowPage(): ReactNode {
  const t = useTranslations();
  const key = useSearchParams().get("key") ?? "";
  const [table, setTable] = useState<PublicTable<LedgerView> | null>();
  const { connected } = useSocket((socket) =>
    socket.companion.follow.subscribe(
      { key },
      {
        // Here JSON gets the ledger's types. Another module's table is turned away below.
        onData: (data) => setTable(data as PublicTable<LedgerView>),
        onError: (error) => isMissing(error) && setTable(null),
      },
    ),
  );

  if (table === undefined)
    return connected ? (
      <Loading />
    ) : (
      <DeadEnd icon="offline" title={t("common.offline")} text={t("common.unreachable")} />
    );
  if (table?.module !== "bloody-inn/ledger")
    return <DeadEnd icon="door" title={t("ledger.follow.missingTitle")} text={t("ledger.follow.missing")} />;
  return (
    <Portraits value={table.portraits}>
      <Following followKey={key} view={table.view} names={table.names} connected={connected} />
    </Portraits>
  );
}

function Following({
  followKey,
  view,
  names,
  connected,
}: {
  followKey: string;
  view: LedgerView;
  names: string[];
  connected: boolean;
}): ReactNode {
  const t = useTranslations();
  const { book } = view;
  const history = useCorrection(followKey, book.result);
  const corrected = history.standings;
  const nameOf = (seat: Seat): string => names[seat] ?? "";
  const headline = useHeadline(book, nameOf);
  return (
    <TableFrame
      status={t("bloodyInn.progress", { season: book.season, day: book.day })}
      actions={<LanguageSwitch />}
    >
      <main className="flex flex-col gap-3 pb-6">
        <div className="sticky top-1 z-10 empty:hidden">
          <Notice tone="hint">{!connected && t("common.reconnecting")}</Notice>
        </div>
        {!book.result && <CorrectionNotice history={history} nameOf={nameOf} game="bloody-inn" />}
        {book.result ? (
          <InnFinal result={book.result} corrected={corrected} nameOf={nameOf} staged={false} />
        ) : (
          <h1 aria-live="polite" className="text-2xl wide:text-4xl">
            {book.followTurns ? headline : t("ledger.title")}
          </h1>
        )}
        <div className="grid items-start gap-x-10 gap-y-3 wide:grid-cols-2">
          <Players book={book} corrected={corrected} nameOf={nameOf} chosen={whoseTurn(book)} />
          <div className="flex flex-col gap-2">
            <Lines {...{ view, corrected, nameOf }} />
            <CsvButton {...{ view, corrected, nameOf }} />
          </div>
        </div>
      </main>
    </TableFrame>
  );
}

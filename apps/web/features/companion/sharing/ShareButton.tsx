import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { IconButton } from "@/ui/Button";
import { keepTrying } from "../sync";
import type { Companion } from "../useCompanion";
import { ShareSheet } from "./ShareSheet";
import { shareTable } from "./share";

// Most tables are never shared, and need no socket. One whose script cannot be had goes on without its phones.
const Hosting = dynamic(
  () =>
    import("./Hosting").then(
      (loaded) => loaded.Hosting,
      () => () => null,
    ),
  { ssr: false },
);

/** Opens the table's code. Once there is one, it also serves whoever has joined. */
export function ShareButton({ companion }: { companion: Pick<Companion, "record" | "rules"> }): ReactNode {
  const t = useTranslations("companion.share");
  const { record, rules } = companion;
  const [open, setOpen] = useState(false);
  const takeCodeAlong = useEffectEvent(() => void shareTable(record).catch(() => {}));
  const followsAnother = record.after !== undefined;
  useEffect(() => (followsAnother ? keepTrying(takeCodeAlong) : undefined), [followsAnother]);
  return (
    <>
      <IconButton icon="qr" label={t("title")} onClick={() => setOpen(true)} />
      {open && <ShareSheet record={record} onClose={() => setOpen(false)} />}
      {record.code && (
        <Hosting key={record.device} id={record.table.id} device={record.device} rules={rules} />
      )}
    </>
  );
}

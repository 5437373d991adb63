import type { Count } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { FIELD_ICONS } from "../Card";

/** Where the culprit left the token, and the count that it makes. */
export function Token({ count: { field, path } }: { count: Count }): ReactNode {
  const t = useTranslations("lastNight.fields");
  return (
    <p className="flex items-center justify-center gap-3 font-bold">
      <span className="flex items-center gap-2 rounded-full bg-blood px-4 py-1.5 text-3xl text-white">
        <Icon name={FIELD_ICONS[field]} />
        {t(field)}
      </span>
      {field !== "void" && <span className="text-5xl text-candle">→ {path.length}</span>}
    </p>
  );
}

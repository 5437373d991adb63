import { FIELDS } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { FIELD_ICONS } from "../Card";

export function ActionCard({ className }: { className: string }): ReactNode {
  const t = useTranslations("lastNight");
  return (
    <div className={`@container aspect-square ${className}`}>
      <div className="parchment relative grid size-full grid-cols-2 grid-rows-2 gap-[2cqw] rounded-[4cqw] p-[3cqw] print:rounded-none print:bg-none print:shadow-none">
        {FIELDS.map((field) => (
          <div
            key={field}
            className="flex flex-col items-center justify-center rounded-[3cqw] border-[0.8cqw] border-double border-ink/70 px-[4cqw] text-center leading-tight"
          >
            <Icon name={FIELD_ICONS[field]} className="text-[11cqw] text-blood" />
            <span className="font-title text-[8cqw]">{t(`fields.${field}`)}</span>
            <span className="text-[4.2cqw]">{t(`fieldEffects.${field}`)}</span>
          </div>
        ))}
        <div className="absolute top-1/2 left-1/2 grid size-[20cqw] -translate-1/2 place-items-center rounded-full border-[0.5cqw] border-dashed border-ink bg-[#f8efd9] text-[4.2cqw] print:bg-white">
          {t("token")}
        </div>
      </div>
    </div>
  );
}

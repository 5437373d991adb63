import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LanguageSwitch } from "./LanguageSwitch";
import { Logo } from "./Logo";

interface Props {
  title?: string;
  lead?: string;
  /** More controls for the header. */
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

/** The frame of every screen that is not a running match. */
export function Page({ title, lead, actions, narrow, children }: Props): ReactNode {
  const t = useTranslations("common");
  return (
    <div className={`mx-auto flex min-h-dvh flex-col px-4 ${narrow ? "max-w-2xl" : "max-w-6xl"}`}>
      <header className="flex items-center gap-1 py-2 print:hidden">
        <Link
          href="/"
          prefetch={false}
          className="mr-auto flex min-h-11 items-center gap-2 font-title text-xl whitespace-nowrap"
        >
          <Logo className="size-7" />
          {t("name")}
        </Link>
        {actions}
        <LanguageSwitch />
      </header>
      <main className="flex grow flex-col gap-5 pb-6">
        {title && (
          <div className="pt-1 print:hidden">
            <h1 className="text-3xl sm:text-4xl">{title}</h1>
            {lead && <p className="mt-1.5 text-muted">{lead}</p>}
          </div>
        )}
        {children}
      </main>
    </div>
  );
}

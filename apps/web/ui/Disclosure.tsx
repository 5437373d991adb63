import type { ReactNode } from "react";
import { Icon } from "./Icon";
import type { IconName } from "./icon-set";

export function Disclosure({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <details className="group panel">
      <summary className="flex min-h-12 list-none items-center gap-2 rounded-2xl px-4 font-semibold [&::-webkit-details-marker]:hidden">
        <Icon name={icon} className="text-candle" />
        <span className="grow">{title}</span>
        <Icon name="next" className="transition group-open:rotate-90" />
      </summary>
      <div className="flex flex-col gap-3 px-4 pb-4">{children}</div>
    </details>
  );
}

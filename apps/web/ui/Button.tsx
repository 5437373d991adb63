import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { Icon } from "./Icon";
import type { IconName } from "./icon-set";

const LOOKS = {
  main: "min-h-14 border border-[#d4564a] bg-blood px-6 text-lg font-bold text-white shadow-lg shadow-black/40 hover:brightness-115",
  plain: "min-h-11 border border-line bg-raised px-4 font-semibold hover:border-muted",
  quiet: "min-h-11 min-w-11 px-2 text-muted hover:bg-raised hover:text-parchment",
} as const;

const SHAPE =
  "inline-flex items-center justify-center gap-2 rounded-xl py-1.5 text-center leading-tight transition select-none active:scale-[0.98] disabled:opacity-45 aria-disabled:border-dashed aria-disabled:bg-panel aria-disabled:text-muted";

interface Look {
  look?: keyof typeof LOOKS;
  icon?: IconName;
}

export function Button({
  look = "plain",
  icon,
  className = "",
  children,
  ...rest
}: Look & ComponentProps<"button">): ReactNode {
  return (
    <button type="button" className={`${SHAPE} ${LOOKS[look]} ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className = "",
  ...rest
}: Look & { icon: IconName; label: string } & ComponentProps<"button">): ReactNode {
  return (
    <Button
      look="quiet"
      aria-label={label}
      title={label}
      className={`shrink-0 text-lg ${className}`}
      {...rest}
    />
  );
}

export function LinkButton({
  look = "plain",
  icon,
  className = "",
  children,
  ...rest
}: Look & ComponentProps<typeof Link>): ReactNode {
  return (
    <Link prefetch={false} className={`${SHAPE} ${LOOKS[look]} ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

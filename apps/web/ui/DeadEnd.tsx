import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "./Button";
import { Icon } from "./Icon";
import type { IconName } from "./icon-set";
import { Page } from "./Page";

interface Props {
  icon: IconName;
  title: string;
  text: string;
  children?: ReactNode;
}

/** A screen that says why there is nothing to show, and where to go from here. */
export function DeadEnd({ icon, title, text, children }: Props): ReactNode {
  const t = useTranslations("common");
  return (
    <Page narrow>
      <div className="m-auto flex w-full max-w-md flex-col gap-4 pb-16 text-center">
        <Icon name={icon} className="mx-auto text-8xl text-candle" />
        <h1 className="text-3xl">{title}</h1>
        <p className="text-muted">{text}</p>
        {children}
        <LinkButton href="/" icon="home">
          {t("home")}
        </LinkButton>
      </div>
    </Page>
  );
}

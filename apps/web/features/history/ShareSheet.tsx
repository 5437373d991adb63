import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { useRequest } from "@/network/useRequest";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { PhoneLink } from "@/ui/PhoneLink";
import { Sheet } from "@/ui/Sheet";

interface Props {
  title: string;
  text: string;
  /** Null while it is private. */
  path: string | null;
  onShare(on: boolean): Promise<unknown>;
  onClose(): void;
}

/** Makes the link to a match or a night, and revokes it. */
export function ShareSheet({ title, text, path, onShare, onClose }: Props): ReactNode {
  const t = useTranslations("history.match");
  const refusalText = useRefusalText();
  const request = useRequest();
  return (
    <Sheet title={title} onClose={onClose}>
      <p className="text-muted">{text}</p>
      {path && <PhoneLink path={path} />}
      <Notice>{refusalText(request.refusal)}</Notice>
      <Button look={path ? "plain" : "main"} onClick={() => request.run(() => onShare(!path))}>
        {t(path ? "revoke" : "makeLink")}
      </Button>
    </Sheet>
  );
}

import type { ChatLine } from "@nightkeeper/api";
import { refuse } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { newId } from "@/network/ids";
import { useDraft } from "@/storage/useDraft";
import { IconButton } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { LineForm } from "@/ui/LineForm";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import type { Live } from "./useLiveTable";

/** What a game says of its chat. */
export interface ChatWords {
  /** Why this player may not write now. */
  silenced: string;
  /** The title of each private chat. */
  channels?: Record<string, string>;
  /** What the match, which the chat covers, is waiting for. */
  now?: string;
  /** The game shows the chat itself, in a `ChatPanel`. */
  inPanel?: boolean;
}

interface Props {
  live: Live;
  words?: ChatWords | undefined;
}

/** The header's chat button, with a count of what is unread. The latest line also shows for a moment by itself. */
export function ChatButton({ live, words }: Props): ReactNode {
  const t = useTranslations("live.chat");
  const { chat } = live;
  const latest = chat.at(-1);
  const [open, setOpen] = useState(false);
  const [readUpTo, setReadUpTo] = useState(latest?.id);
  const unread = open ? 0 : chat.length - 1 - chat.findIndex(({ id }) => id === readUpTo);
  const close = (): void => {
    setReadUpTo(latest?.id);
    setOpen(false);
  };
  return (
    <span className="relative">
      <IconButton
        icon="chat"
        label={unread > 0 ? t("unread", { count: unread }) : t("title")}
        onClick={() => setOpen(true)}
      />
      {unread > 0 && (
        <span
          aria-hidden="true"
          className="pointer-events-none absolute top-0.5 right-0 min-w-5 rounded-full bg-blood px-1 text-center text-xs leading-5 font-bold text-white stage:text-show"
        >
          {unread}
        </span>
      )}
      <span
        role="status"
        data-floats
        className="pointer-events-none fixed inset-x-3 top-12 z-20 flex justify-end"
      >
        {unread > 0 && latest && (
          <span
            key={latest.id}
            className="parchment line-clamp-3 max-w-sm animate-toast rounded-xl px-3 py-1.5 opacity-0"
          >
            {latest.channel && (
              <i className="mr-2 text-blood not-italic">{words?.channels?.[latest.channel]}</i>
            )}
            <Line line={latest} />
          </span>
        )}
      </span>
      {open && <ChatSheet live={live} words={words} onClose={close} />}
    </span>
  );
}

function Line({ line }: { line: ChatLine }): ReactNode {
  return (
    <>
      <b className="mr-2">
        <bdi>{line.name || "–"}</bdi>
      </b>
      <bdi>{line.text}</bdi>
    </>
  );
}

function ChatSheet({ onClose, ...chat }: Props & { onClose(): void }): ReactNode {
  const t = useTranslations("live.chat");
  const { tabs, log, footer } = useChat(chat);
  return (
    <Sheet title={t("title")} subject={chat.words?.now ?? ""} onClose={onClose} notice={tabs} footer={footer}>
      {log}
    </Sheet>
  );
}

/** The parts of a chat, for a sheet or a panel. */
export function useChat({ live, words }: Props): Record<"tabs" | "log" | "footer", ReactNode> {
  const t = useTranslations("live.chat");
  const refusalText = useRefusalText();
  const { room, game } = live;
  const channels = game?.channels ?? [];
  // It stays where it was opened, whatever the game does meanwhile: half a whisper must not become public.
  const [channel, setChannel] = useState(channels.find(({ mayWrite }) => mayWrite)?.name ?? "");
  const chat = live.chat.filter((line) => (line.channel ?? "") === channel);
  const [text, setText, discard] = useDraft(`chat.${room.id}${channel && `.${channel}`}`, "");
  const typedSince = useRef<Record<string, string>>({});
  typedSince.current[channel] = text;
  const send = async (): Promise<void> => {
    discard();
    const line = { id: newId(), text: text.slice(0, 1000), ...(channel && { channel }) };
    const sent = await live.command({ type: "chat", ...line });
    if (!sent) setText(`${text} ${typedSince.current[channel]}`.trim());
  };
  const mayWrite = channel ? channels.some((each) => each.name === channel && each.mayWrite) : game?.mayTalk;
  const silenced =
    room.you.seats.length === 0
      ? t("playersOnly")
      : mayWrite === false && (words?.silenced ?? refusalText(refuse("cannotTalk")));
  const footer = silenced ? (
    <Notice tone="hint">{silenced}</Notice>
  ) : (
    <>
      <Notice>{refusalText(live.refusal)}</Notice>
      <LineForm
        label={t("message")}
        action={t("send")}
        value={text}
        onChange={setText}
        onSubmit={send}
        enterKeyHint="send"
      />
    </>
  );
  const tabs = channels.length > 0 && (
    <Choice
      legend={t("channel")}
      hideLegend
      options={[
        { value: "", label: t("everyone") },
        ...channels.map(({ name }) => ({ value: name, label: words?.channels?.[name] })),
      ]}
      value={channel}
      onChange={setChannel}
    />
  );
  const log = (
    <div role="log" aria-label={t("title")} className="flex min-h-24 flex-col gap-1.5">
      {chat.length === 0 && <p className="m-auto text-muted">{t("empty")}</p>}
      {chat.map((line) => (
        <p key={line.id} ref={line === chat.at(-1) ? showLine : undefined} className="[&>b]:text-candle">
          <Line line={line} />
        </p>
      ))}
    </div>
  );
  return { tabs, log, footer };
}

const showLine = (line: HTMLElement | null): void =>
  void requestAnimationFrame(() => line?.scrollIntoView({ block: "nearest" }));

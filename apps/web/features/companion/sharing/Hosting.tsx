import type { Rules } from "@nightkeeper/engine/core";
import { useEffect, useState } from "react";
import { currentBroadcast, leaveSoundTo, onBroadcast } from "@/features/narrator/broadcast";
import { rpc } from "@/network/rpc";
import { useSocket } from "@/network/useSocket";
import { usePreference } from "@/storage/preference";
import { sharingSettings } from "./preferences";
import { serveRequests } from "./serve-requests";

/** With nothing new to say it says so, by which screens know that this device is still there. */
const REPEAT_MS = 10_000;

interface Props {
  id: string;
  device: string;
  rules: Rules;
}

/** Sends one broadcast at a time, and skips to the latest. Returns a way to stop. */
function keepBroadcasting(access: Omit<Props, "rules">): () => void {
  let [due, sending] = [false, false];
  const send = async (): Promise<void> => {
    due = true;
    if (sending) return;
    sending = true;
    // A beat changes several things at once.
    await Promise.resolve();
    while (due) {
      due = false;
      await rpc.companion.broadcast
        .mutate({ ...access, broadcast: currentBroadcast() })
        .catch(() => leaveSoundTo(null));
    }
    sending = false;
  };
  void send();
  const [timer, stop] = [setInterval(send, REPEAT_MS), onBroadcast(send)];
  return () => {
    clearInterval(timer);
    stop();
  };
}

/** Serves the phones and screens that have joined a table, for as long as it is rendered. */
export function Hosting({ id, device, rules }: Props): null {
  const { screenSpeaks } = usePreference(sharingSettings);
  const [offer, setOffer] = useState<{ tab: string; until: number } | null>(null);
  const { connected } = useSocket((socket) =>
    socket.companion.inbox.subscribe(
      { id, device },
      {
        onData({ hasRequests, speaker }) {
          setOffer(speaker && { tab: speaker.tab, until: Date.now() + speaker.leftMs });
          // A phone that gets no answer asks again, which brings another push.
          if (hasRequests) serveRequests({ id, device }, rules).catch(() => {});
        },
      },
    ),
  );

  useEffect(() => {
    const standing = connected && screenSpeaks ? offer : null;
    leaveSoundTo(standing?.tab ?? null);
    const timer = standing && setTimeout(leaveSoundTo, standing.until - Date.now(), null);
    return () => clearTimeout(timer ?? undefined);
  }, [offer, connected, screenSpeaks]);
  useEffect(() => () => leaveSoundTo(null), []);
  useEffect(() => (connected ? keepBroadcasting({ id, device }) : undefined), [id, device, connected]);
  return null;
}

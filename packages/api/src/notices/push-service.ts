import { createHash } from "node:crypto";
import { generateRequestDetails } from "web-push";
import { z } from "zod";
import type { Settings } from "../plumbing/settings";

export type PushSettings = Pick<Settings, "pushServices" | "publicUrl">;

export interface Recipient {
  endpoint: string;
  p256dh: string;
  auth: string;
}

export interface Message {
  payload: object;
  /** A service that still holds an earlier message on this topic replaces it. */
  topic: string;
  ttlMs: number;
  urgent: boolean;
}

export type Delivery =
  | { outcome: "sent" | "gone" | "failed" }
  | { outcome: "rejected"; status: number }
  | { outcome: "tooFast"; waitMs: number | null };

/** Chrome and most others, Firefox, Safari, and Edge on Windows. */
const KNOWN_HOSTS =
  /^(fcm\.googleapis\.com|([\w-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
const PATIENCE_MS = 10_000;
/** The protocol wants a contact, and a site on a home network has no address to give. */
const NO_CONTACT = "mailto:nightkeeper@example.com";

const keyPair = z.object({ publicKey: z.string(), privateKey: z.string() });

/** `Retry-After` is a number of seconds, or a date. */
function waitAskedFor(header: string | null, now: number): number | null {
  const ms = /^\d+$/.test(header ?? "") ? Number(header) * 1000 : Date.parse(header ?? "") - now;
  return Number.isNaN(ms) ? null : Math.max(0, ms);
}

/** Speaks Web Push (RFC 8030), signed with the site's own keys. */
export class PushService {
  readonly #keys: z.infer<typeof keyPair>;

  constructor(
    keys: string,
    private readonly settings: PushSettings,
  ) {
    this.#keys = keyPair.parse(JSON.parse(keys));
  }

  get publicKey(): string {
    return this.#keys.publicKey;
  }

  /** An endpoint comes from a user, who must not be able to point the server at anything else. */
  maySendTo(endpoint: string): boolean {
    const { origin, protocol, host, username, password } = new URL(endpoint);
    if (username || password) return false;
    return this.settings.pushServices.includes(origin) || (protocol === "https:" && KNOWN_HOSTS.test(host));
  }

  /** Throws if the recipient's keys are no keys. */
  requestFor({ endpoint, ...keys }: Recipient, { payload, topic, ttlMs, urgent }: Message): RequestInit {
    const { publicUrl } = this.settings;
    const { method, headers, body } = generateRequestDetails({ endpoint, keys }, JSON.stringify(payload), {
      vapidDetails: { ...this.#keys, subject: publicUrl?.startsWith("https:") ? publicUrl : NO_CONTACT },
      TTL: Math.floor(ttlMs / 1000),
      // A topic is not encrypted, so it differs for each recipient and does not name the table.
      topic: createHash("sha256").update(`${keys.auth} ${topic}`).digest("base64url").slice(0, 32),
      urgency: urgent ? "high" : "normal",
    });
    return { method, headers, body: new Uint8Array(body) };
  }

  // The library's own sender speaks only HTTPS, and an operator's service may be on their own network.
  async send(recipient: Recipient, message: Message, now: number): Promise<Delivery> {
    if (!this.maySendTo(recipient.endpoint)) return { outcome: "gone" };
    const response = await fetch(recipient.endpoint, {
      ...this.requestFor(recipient, message),
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => null);
    await response?.body?.cancel();
    if (!response || response.status >= 500) return { outcome: "failed" };
    const { ok, status, headers } = response;
    if (status === 404 || status === 410) return { outcome: "gone" };
    if (status === 429) return { outcome: "tooFast", waitMs: waitAskedFor(headers.get("retry-after"), now) };
    return ok ? { outcome: "sent" } : { outcome: "rejected", status };
  }
}

import { isIP } from "node:net";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { StartupError } from "@nightkeeper/db";
import envPaths from "env-paths";
import { z } from "zod";

export interface Settings {
  port: number;
  /** Unset means every interface. */
  host: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  publicUrl: string | undefined;
  /** How many proxies stand in front, whose forwarded headers are believed. */
  trustedProxies: number;
  providers: Provider[];
  /** The origins of push services that may be sent to, beside the browsers' own. */
  pushServices: string[];
}

/** An OpenID Connect provider whose keys are set. */
export interface Provider {
  id: "kakao" | "google";
  issuer: string;
  clientId: string;
  clientSecret: string;
}

const isOrigin = (url: string): boolean =>
  URL.canParse(url) && new URL(url).href === `${new URL(url).origin}/`;

const webAddress = z.url({ protocol: /^https?$/ });

const schema = z.object({
  TRUST_PROXY: z.enum(["0", "1", "2", "3"]).transform(Number).default(0),
  KAKAO_CLIENT_ID: z.string().optional(),
  KAKAO_CLIENT_SECRET: z.string().optional(),
  KAKAO_ISSUER: webAddress.default("https://kauth.kakao.com"),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_ISSUER: webAddress.default("https://accounts.google.com"),
  PORT: z.string().regex(/^\d+$/).transform(Number).pipe(z.int().min(1).max(65_535)).default(3000),
  HOST: z.union([z.string().refine(isIP), z.hostname()]).optional(),
  PUSH_SERVICES: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(webAddress.refine(isOrigin)))
    .default([]),
  DATA_DIR: z.string().optional(),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }).optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/ })
    .refine(isOrigin)
    .optional(),
});
type Name = keyof typeof schema.shape;

const EXPECTED: Record<Name, string> = {
  PORT: "a whole number from 1 to 65535",
  HOST: "an address of this machine, such as 127.0.0.1",
  DATA_DIR: "a folder",
  PUSH_SERVICES: "addresses with no path, between commas, such as https://push.example.com",
  TRUST_PROXY: "the number of proxies in front of Nightkeeper, from 0 to 3",
  KAKAO_CLIENT_ID: "set together with KAKAO_CLIENT_SECRET",
  KAKAO_CLIENT_SECRET: "set together with KAKAO_CLIENT_ID",
  KAKAO_ISSUER: "the address of an OpenID provider",
  GOOGLE_CLIENT_ID: "set together with GOOGLE_CLIENT_SECRET",
  GOOGLE_CLIENT_SECRET: "set together with GOOGLE_CLIENT_ID",
  GOOGLE_ISSUER: "the address of an OpenID provider",
  DATABASE_URL: "a URL such as postgresql://user:password@host:5432/database",
  PUBLIC_URL: "an address with no path, such as https://night.example.com",
};

/** Settings that were typed on the command line, which come before the environment's. */
export interface Flags {
  port?: string | undefined;
  dataDir?: string | undefined;
}

/** The one place where the environment is read. An empty setting counts as unset. */
export function readSettings(variables: Record<string, string | undefined>, flags: Flags = {}): Settings {
  const environment: typeof variables = {
    ...variables,
    PORT: flags.port ?? variables.PORT,
    DATA_DIR: flags.dataDir ?? variables.DATA_DIR,
  };
  const given = Object.fromEntries(
    Object.keys(EXPECTED).map((name) => [name, environment[name]?.trim() || undefined]),
  );
  const parsed = schema.safeParse(given);
  if (!parsed.success) {
    const name = parsed.error.issues[0]?.path[0] as Name;
    // A database URL holds a password, so it is not repeated.
    const actual = name === "DATABASE_URL" ? "" : `, not ${JSON.stringify(given[name])}`;
    const typed = name === "PORT" && flags.port ? "--port" : name;
    throw new StartupError(`${typed} must be ${EXPECTED[name]}${actual}.`);
  }
  const { PORT, HOST, DATA_DIR, DATABASE_URL, PUBLIC_URL } = parsed.data;
  const providers = (["KAKAO", "GOOGLE"] as const).flatMap((name): Provider[] => {
    const [clientId, clientSecret] = [parsed.data[`${name}_CLIENT_ID`], parsed.data[`${name}_CLIENT_SECRET`]];
    if (clientId && clientSecret)
      return [
        {
          id: name === "KAKAO" ? "kakao" : "google",
          issuer: parsed.data[`${name}_ISSUER`],
          clientId,
          clientSecret,
        },
      ];
    if (clientId || clientSecret)
      throw new StartupError(`${name}_CLIENT_ID must be ${EXPECTED[`${name}_CLIENT_ID`]}.`);
    return [];
  });
  return {
    providers,
    pushServices: parsed.data.PUSH_SERVICES.map((url) => new URL(url).origin),
    trustedProxies: parsed.data.TRUST_PROXY,
    port: PORT,
    host: HOST,
    dataDir: DATA_DIR
      ? // npm runs scripts in the project's root; INIT_CWD is where the command was typed.
        resolve(environment.INIT_CWD ?? ".", DATA_DIR.replace(/^~(?=$|[\\/])/, homedir()))
      : envPaths("nightkeeper", { suffix: "" }).data,
    databaseUrl: DATABASE_URL,
    publicUrl: PUBLIC_URL && new URL(PUBLIC_URL).origin,
  };
}

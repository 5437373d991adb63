import { isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import type { Settings } from "@nightkeeper/api/settings";
import { isLoopback } from "../network/loopback";

type Listening = Pick<Settings, "host" | "port" | "publicUrl">;

const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt)|vethernet|virtual|vmware/i;

const urlOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
const isEverywhere = (host: string | undefined): host is undefined | "0.0.0.0" | "::" =>
  host === undefined || host === "0.0.0.0" || host === "::";

export function localAddress({ host, port }: Listening): string {
  return urlOf(isEverywhere(host) ? "localhost" : host, port);
}

/** Where phones can reach this server, the likeliest home network first. */
export function phoneAddresses(
  { host, port, publicUrl }: Listening,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  if (publicUrl && !isLoopback(publicUrl)) return [publicUrl];
  if (!isEverywhere(host)) return [urlOf(host, port)].filter((url) => !isLoopback(url));
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(
          ({ family, internal, address }) =>
            family === "IPv4" && !internal && !address.startsWith("169.254."),
        )
        .map(({ address }) => ({
          address,
          doubt: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith("192.168.") ? 0 : 1),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => urlOf(address, port));
}

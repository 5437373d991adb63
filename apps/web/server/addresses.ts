import { isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import type { Settings } from "@nightkeeper/api/settings";
import { isLoopback } from "../network/loopback";

type Listening = Pick<Settings, "host" | "port" | "publicUrl">;

const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt|ppp|ipsec)|vethernet|virtual|vmware|vpn|hamachi|lynx|warp/i;
const WIRELESS = /^(wl|en0$)|wi-?fi|wlan|wireless|무선/i;
/** Windows names every adapter "Ethernet N", so its maker's prefix must tell: VirtualBox, VMware, Parallels, Docker, OpenVPN, Cisco, Fortinet, or a tunnel with none. */
const VIRTUAL_MAKERS = /^(0a:00:27|00:50:56:c0|00:1c:42:00|02:42|00:ff|00:05:9a|00:09:0f|00:00:00)/i;
/** VirtualBox's own network, and the range that Tailscale and its like use. */
const VIRTUAL_RANGES = /^(192\.168\.56\.|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.)/;

/** How unlikely it is that a phone on the Wi-Fi can reach an adapter. */
function doubtAbout(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const isPointToPoint = /^255\.255\.255\.25[245]$/.test(netmask);
  const isVirtual =
    VIRTUAL.test(name) || VIRTUAL_MAKERS.test(mac) || VIRTUAL_RANGES.test(address) || isPointToPoint;
  // On a real network, the first address is the router's.
  const isGateway = address.endsWith(".1");
  return (
    8 * Number(isVirtual) +
    4 * Number(isGateway) +
    2 * Number(!WIRELESS.test(name)) +
    Number(!address.startsWith("192.168."))
  );
}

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
        .map((info) => ({ address: info.address, doubt: doubtAbout(name, info) })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => urlOf(address, port));
}

import type { Settings } from "@nightkeeper/api/settings";
import { describeDatabaseUrl } from "@nightkeeper/db";
import { renderUnicodeCompact } from "uqr";
import { localAddress, phoneAddresses } from "./addresses";

const row = (label: string, value: string): string => `  ${label.padEnd(15)}${value}`;

/** White on black whatever the terminal's theme, since many cameras cannot read an inverted code. */
function qrCode(url: string): string[] {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return lines.map((line) => (process.stdout.isTTY ? `  \x1b[97;40m${line}\x1b[0m` : `  ${line}`));
}

/** What most often keeps a phone out, on this system. */
export function phoneAdvice(
  port: number,
  platform = process.platform,
  inWsl = Boolean(process.env.WSL_DISTRO_NAME),
): string[] {
  const firewall = inWsl
    ? "WSL hides this server from phones: set networkingMode=mirrored in .wslconfig, or start it in Windows."
    : platform === "win32"
      ? "Make the Wi-Fi a private network, and allow Node.js in Windows Firewall."
      : platform === "darwin"
        ? "Allow incoming connections for node in System Settings, Network, Firewall."
        : `Open the port in the firewall, as with: sudo ufw allow ${port}/tcp`;
  return ["Put it on this machine's Wi-Fi, not a guest network, and switch off any VPN.", firewall];
}

export function banner(settings: Settings, hostKey: string): string {
  const local = localAddress(settings);
  const [phone, ...others] = phoneAddresses(settings);
  const { databaseUrl, dataDir } = settings;
  return [
    "",
    "Nightkeeper is ready.",
    "",
    row("This machine", local),
    row("Phones", phone ?? "none: this server is not on a network that they can reach"),
    ...others.map((address) => row("  or", address)),
    ...(phone ? ["", ...qrCode(phone), ""] : []),
    ...(phone && !settings.publicUrl
      ? [...phoneAdvice(settings.port).map((line, index) => row(index ? "" : "Not opening?", line)), ""]
      : []),
    row("Host link", `${phone ?? local}/host#${hostKey}`),
    row("", "Keep it private. It makes any browser you, with your tables, at any address."),
    row("Data", databaseUrl ? `PostgreSQL at ${describeDatabaseUrl(databaseUrl)}` : dataDir),
    "",
    "Press Ctrl+C to stop.",
  ].join("\n");
}

import { IN_KAKAOTALK, Member, PASSWORD } from "../support/member";
import { open } from "../support/words";
import type { Tour } from "./tour";

export const account: Tour = async ({ locale, names, newDevice, see }) => {
  const [inApp, outside] = [
    new Member(await newDevice(IN_KAKAOTALK), locale),
    new Member(await newDevice(), locale),
  ];
  await open(inApp.page, "/account");
  await inApp.field("account.name").fill(`${names[2]}${Date.now() % 100_000}`);
  await inApp.field("account.password").fill(PASSWORD);
  await inApp.press("account.actions.signUp");
  await inApp.page.locator("[data-recovery]").waitFor();
  await inApp.page.reload();
  await inApp.press("account.download");
  await see(inApp.page, "unsaved-code");

  await open(outside.page, await inApp.openOutside());
  await outside.button("account.arrival.action").waitFor();
  await see(outside.page, "arrival");

  await inApp.endSessions();
  await open(inApp.page, "/");
  await inApp.signedOut.waitFor();
  await see(inApp.page, "signed-out");
  await inApp.press("common.close");
  await see(inApp.page, "signed-out-bar");
};

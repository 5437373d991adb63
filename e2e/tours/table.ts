import { Detective } from "../support/players";
import { expect } from "../support/test";
import { open } from "../support/words";
import type { Tour } from "./tour";

/** A table's edges: a change of rules, a removal, a lost phone, a vote to end, and a rematch with someone missing. */
export const table: Tour = async ({ locale, names, newDevice, see }) => {
  const [ari, bo, cho, newPhone] = await Promise.all(
    [0, 1, 2, 3].map(async () => new Detective(await newDevice(), locale)),
  );
  const { t } = ari;
  const code = await ari.host("last-night", names[0]);
  await bo.join(code, names[1]);
  await cho.join(code, names[2]);
  await ari.noTimer();
  await ari.unfold(t("live.lobby.rules"));
  await ari.option("lastNight.options.shortMatch");
  await bo.reads(`${t("lastNight.options.shortMatch")}: ${t("live.lobby.changed.on")}`);
  await bo.reads(`${t("live.settings.timer")}: ${t("live.settings.timers.none")}`);
  await see(bo.page, "changed");
  await bo.press("live.lobby.ready");

  await ari.press("live.members.manage", { name: names[2] });
  await ari.press("live.members.kick");
  await see(ari.page, "remove");
  await ari.press("live.members.kick", {}, ari.dialog);
  await cho.reads(t("refusals.removed"));
  await see(ari.page, "removed");
  await ari.press("live.members.removal.lift");
  await expect(ari.button("live.members.removal.lift")).toHaveCount(0);
  await cho.join(code, names[2]);
  await ari.start();

  await cho.at("evidence");
  await open(cho.page, "/");
  await open(newPhone.page, `/join/${code}`);
  await newPhone.nameBox.fill(names[2]);
  await newPhone.press("live.sitNextCase");
  await newPhone.reads(t("refusals.askForYourSeat"));
  await see(newPhone.page, "same-name");
  await newPhone.press("live.askForSeat", { name: names[2] });
  await ari.button("live.notices.allow").waitFor();
  await see(ari.page, "seat-asked");
  await ari.press("live.notices.allow");
  await newPhone.reads(t("live.asked", { name: names[2], agreed: 1, needed: 2 }));
  await see(newPhone.page, "asking");
  await bo.press("live.notices.refuse");
  await newPhone.reads(t("refusals.seatRefused"));

  await bo.press("common.menu");
  await bo.press("live.members.manage", { name: names[1] });
  await bo.press("live.members.askStandIn");
  await bo.press("common.close");
  await ari.reads(t("live.notices.stoodInFor", { names: names[1] }));
  await see(ari.page, "stand-in");
  await bo.press("live.notices.takeSeatBack");

  await ari.press("common.menu");
  await ari.press("live.members.manage", { name: names[1] });
  await ari.press("live.members.makeHost");
  await see(ari.page, "make-host");
  await ari.press("common.cancel");
  await ari.press("live.votes.title");
  await see(ari.page, "end");
  await ari.press("live.votes.end.propose");
  await bo.button("live.votes.agree").waitFor();
  await see(bo.page, "vote");
  await open(cho.page, "/");
  await cho.reads(t("home.live.voteOpen"));
  await bo.press("common.menu");
  await bo.press("live.leave.title");
  await see(bo.page, "leave");
  await bo.press("common.close", {}, bo.dialog);
  await bo.press("common.close");
  await bo.press("live.votes.agree");
  await bo.reads(t("live.votes.decides"));
  await see(bo.page, "deciding-vote");
  await bo.press("live.votes.end.confirm");
  await ari.reads(t("live.abandoned.voted", { names: names.slice(0, 2).join(", ") }));
  await see(ari.page, "ended");

  await ari.press("common.rematch");
  await bo.press("live.joinRematch");
  await ari.addBots(1);
  await open(cho.page, "/");
  await cho.reads(t("home.live.missedEnd"));
  await cho.reads(t("home.live.invited"));
  await see(cho.page, "home");
  await ari.press("live.lobby.startWithout", { count: 1 });
  await ari.reads(t("live.lobby.late.names", { names: names[2] }));
  await see(ari.page, "start-without");
};

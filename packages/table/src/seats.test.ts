import { describe, expect, test } from "vitest";
import { forgetUser, mergeUser, rematchOf } from "./index";
import { DAY, INN, idOf, MINUTE, Scene, SECOND } from "./testing/scene";

const THREE = ["Ari", "Bo", "Cho"];
const untimed = (names, more = {}) => Scene.playing(names, { timer: "none", ...more });
const namesAt = (scene) => scene.room.members.map(({ name }) => name);

/** A timed match in which these people have been disconnected for long enough to be away. */
function without(...names) {
  const scene = Scene.playing(THREE, { timer: "relaxed" });
  scene.disconnect(...names);
  for (const name of THREE) scene.move(name);
  scene.wait(MINUTE);
  return scene;
}

describe("the host's role", () => {
  test("stays with a host whose phone is off at a table with no timer", () => {
    const scene = untimed(THREE);
    scene.disconnect("Ari");
    scene.wait(DAY);
    expect(scene.about("Bo", "kick", "Ari")).toBe("hostOnly");
    expect(scene.about("Bo", "standIn", "Ari")).toBe("notAway");
  });

  test("is lent to keep the table going, and returns with the host", () => {
    const scene = without("Ari");
    expect(scene.seenBy("Bo")).toMatchObject({ hostLent: true, you: { host: true } });
    expect(scene.send("Bo", { type: "wait", on: true })).toBeUndefined();
    expect(scene.about("Bo", "standIn", "Ari")).toBeUndefined();
    for (const type of ["kick", "makeHost"]) expect(scene.about("Bo", type, "Cho")).toBe("borrowedRole");
    expect(scene.send("Bo", { type: "lock", on: true })).toBe("borrowedRole");
    scene.connect("Ari");
    expect(THREE.map((name) => scene.seenBy(name).you.host)).toEqual([true, false, false]);
  });

  test("passes on when the host leaves a lobby, which then is not on their home screen", () => {
    const scene = Scene.lobby(["Ari", "Bo"]);
    scene.send("Ari", { type: "leave" });
    expect([scene.homeOf("Ari"), scene.seenBy("Bo").you.host]).toEqual([null, true]);
  });
});

describe("a stand-in", () => {
  test("is refused for a player who is there", () => {
    expect(Scene.playing(THREE).about("Ari", "standIn", "Bo")).toBe("notAway");
  });

  test("leaves the match rated, and its seat rated last only once it has moved", () => {
    const scene = untimed(THREE);
    scene.about("Bo", "standIn", "Bo");
    expect(scene.homeOf("Bo")).toMatchObject({ standIn: true, yourTurn: false });
    expect(scene.seenBy("Bo").you.ratedLast).toBe(false);
    scene.moveBot();
    scene.send("Bo", { type: "comeBack" });
    expect(scene.seenBy("Bo")).toMatchObject({ rated: true, you: { ratedLast: true } });
  });

  test("can be called by any player when the host is gone too", () => {
    const scene = untimed(THREE);
    for (const name of ["Ari", "Bo"]) scene.move(name);
    scene.wait(3 * DAY);
    expect(scene.about("Bo", "standIn", "Cho")).toBe("hostOnly");
    scene.disconnect("Ari");
    expect(scene.about("Bo", "standIn", "Cho")).toBeUndefined();
  });

  test("a bot cannot be added to unrate a match", () => {
    expect(untimed(THREE).send("Ari", { type: "addBot", name: "Odile", level: "easy" })).toBe("ratedMatch");
  });
});

describe("removing someone", () => {
  test("from a rated match is only for a seat that is away", () => {
    const scene = without("Cho");
    expect([scene.about("Ari", "kick", "Bo"), scene.about("Ari", "kick", "Cho")]).toEqual([
      "removeOnlyAway",
      undefined,
    ]);
  });

  test("who has not been dealt in needs no absence", () => {
    const scene = untimed(THREE);
    scene.send("Xia", { type: "sit", name: "Xia" });
    expect([scene.about("Ari", "kick", "Xia"), namesAt(scene)]).toEqual([undefined, THREE]);
  });

  test("can be lifted, and then they take their seat back", () => {
    const scene = without("Cho");
    scene.about("Ari", "kick", "Cho");
    expect([scene.homeOf("Cho"), scene.send("Cho", { type: "comeBack" })]).toEqual([null, "removed"]);
    expect(scene.seenBy("Bo").removed).toEqual([]);
    const [{ id, name }] = scene.seenBy("Ari").removed;
    scene.send("Ari", { type: "liftRemoval", removed: id });
    expect([name, scene.send("Cho", { type: "comeBack" })]).toEqual(["Cho", undefined]);
  });

  test("does not offer their seat to a new device", () => {
    const scene = without("Cho");
    scene.about("Ari", "kick", "Cho");
    expect(scene.seenBy("Xia").members.map(({ askable }) => askable)).toEqual([false, false, false]);
    expect(scene.about("Xia", "askForSeat", "Cho")).toBe("seatGone");
  });
});

describe("a seat asked for from another device", () => {
  test("moves when most of the others agree, and the match is then unrated", () => {
    const scene = untimed(THREE);
    scene.disconnect("Bo");
    scene.about("Xia", "askForSeat", "Bo");
    scene.answer("Ari");
    expect(scene.seenBy("Xia").you).toMatchObject({ seats: [], request: { agreed: 1, needed: 2 } });
    scene.answer("Cho");
    expect(scene.seenBy("Xia")).toMatchObject({ rated: false, you: { seats: [1] } });
    expect([scene.homeOf("Bo"), scene.seenBy("Bo").you.lostSeat]).toEqual([null, true]);
  });

  test("does not go to the only opponent's second browser while its holder may be back", () => {
    const scene = untimed(["Ari", "Bo"], { module: INN });
    scene.disconnect("Bo");
    scene.about("Xia", "askForSeat", "Bo");
    scene.answer("Ari");
    scene.wait(DAY);
    expect(scene.seenBy("Xia").you).toMatchObject({ seats: [], request: { waitsForAway: true } });
    expect(scene.seenBy("Ari").allowed).toHaveLength(1);
    expect(scene.homeOf("Bo")).toMatchObject({ seatAsked: true, voteOpen: false });
    scene.connect("Bo");
    expect(scene.seenBy("Xia").you.request.refused).toBe("seatInUse");
  });

  test("moves at once in a lobby, and a host who has lost their phone can be started without", () => {
    const scene = Scene.lobby(["Ari", "Bo"], { module: INN, timer: "none" });
    scene.disconnect("Ari");
    scene.connect("Xia");
    scene.about("Xia", "askForSeat", "Ari");
    scene.answer("Bo");
    scene.wait(MINUTE);
    expect([scene.send("Xia", { type: "start" }), scene.stage]).toEqual([undefined, "playing"]);
  });

  test("tells an asker who is refused, and can be withdrawn", () => {
    const scene = untimed(THREE);
    scene.disconnect("Bo");
    scene.about("Xia", "askForSeat", "Bo");
    scene.answer("Cho", false);
    expect(scene.seenBy("Xia").you).toMatchObject({ asking: false, request: { refused: "seatRefused" } });
    scene.about("Xia", "askForSeat", "Bo");
    scene.send("Xia", { type: "withdrawRequest" });
    expect(scene.seenBy("Ari").requests).toEqual([]);
  });

  test("is refused with the reason where only bots could answer", () => {
    const scene = untimed(["Ari"], { bots: ["Colette", "Odile"] });
    scene.disconnect("Ari");
    expect(scene.about("Xia", "askForSeat", "Ari")).toBe("nobodyToAsk");
  });
});

describe("the lobby", () => {
  const ready = (scene, name) => scene.send(name, { type: "ready", on: true, revision: scene.room.revision });

  test.each([
    [
      { type: "setOptions", options: { shortMatch: false } },
      { options: { shortMatch: false }, settings: {} },
    ],
    [
      { type: "setTimer", timer: "quick" },
      { options: {}, settings: { timer: "quick" } },
    ],
    [
      { type: "addBot", name: "Odile", level: "easy" },
      { options: {}, settings: { peopleOnly: false } },
    ],
  ])("ready is taken back by %j, and says what changed", (change, changes) => {
    const scene = Scene.lobby(THREE);
    ready(scene, "Bo");
    scene.send("Ari", change);
    expect([scene.member("Bo").ready, scene.seenBy("Bo").you.changes]).toEqual([false, changes]);
    ready(scene, "Bo");
    expect(scene.seenBy("Bo").you.changes).toBeNull();
  });

  test("ready stays when a setting is set to what it was", () => {
    const scene = Scene.lobby(THREE);
    ready(scene, "Bo");
    scene.send("Ari", { type: "setTimer", timer: "standard" });
    expect(scene.member("Bo").ready).toBe(true);
  });

  test("ready returns when a change is changed back", () => {
    const scene = Scene.lobby(THREE);
    ready(scene, "Bo");
    for (const timer of ["quick", "relaxed", "standard"]) scene.send("Ari", { type: "setTimer", timer });
    expect(scene.member("Bo").ready).toBe(true);
  });

  test("a ready that crosses a change on its way is refused", () => {
    const scene = Scene.lobby(THREE);
    const { revision } = scene.room;
    scene.send("Ari", { type: "setTimer", timer: "quick" });
    expect(scene.send("Bo", { type: "ready", on: true, revision })).toBe("termsChanged");
  });

  test("two quick changes of different options both count", () => {
    const scene = Scene.lobby(THREE);
    const { recap } = scene.room.options;
    for (const options of [{ shortMatch: false }, { recap: !recap }])
      scene.send("Ari", { type: "setOptions", options });
    expect(scene.room.options).toMatchObject({ shortMatch: false, recap: !recap });
  });

  test("a bot that is added twice is one bot, and no error", () => {
    const scene = Scene.lobby(["Ari"]);
    const add = () => scene.send("Ari", { type: "addBot", name: "Odile", level: "easy" });
    expect([add(), add(), namesAt(scene)]).toEqual([undefined, undefined, ["Ari", "Odile"]]);
  });

  test("a chat line keeps its name when its writer leaves, and follows an edited one", () => {
    const scene = Scene.lobby(THREE);
    for (const name of ["Bo", "Cho"]) scene.send(name, { type: "chat", id: name, text: "Hi" });
    scene.send("Bo", { type: "leave" });
    expect(scene.about("Cho", "rename", "Cho", { name: "ari" })).toBe("nameTaken");
    expect(scene.about("Ari", "rename", "Cho", { name: "Loser" })).toBe("notYourSeat");
    scene.about("Cho", "rename", "Cho", { name: "Chorong" });
    expect(scene.room.chat.map(({ name }) => name)).toEqual(["Bo", "Chorong"]);
  });
});

describe("a rematch", () => {
  test("keeps the settings, the lock and who was removed", () => {
    const scene = Scene.lobby([...THREE, "Dan"], { timer: "quick" });
    scene.about("Ari", "kick", "Dan");
    for (const sent of [{ type: "lock", on: true }, { type: "start" }]) scene.send("Ari", sent);
    scene.playUntil();
    const { room, seats } = rematchOf(scene.table, idOf("Bo"));
    expect(room).toMatchObject({
      timer: "quick",
      locked: true,
      hostId: idOf("Ari"),
      removed: [{ name: "Dan" }],
    });
    expect(seats).toMatchObject(THREE.map((name) => ({ name, invited: true, ready: false })));
  });

  test("is not for a spectator to open", () => {
    const scene = Scene.playing(THREE);
    scene.playUntil();
    expect(rematchOf(scene.table, idOf("Wes"))).toEqual({ refused: "notYourSeat" });
  });
});

describe("a change of identity", () => {
  test("a guest who signs in keeps their seat, their vote and the host's role", () => {
    const scene = untimed(THREE);
    scene.vote("Ari");
    scene.change((draft) => mergeUser(draft, idOf("Ari"), idOf("Account")));
    expect(scene.seenBy("Account")).toMatchObject({ rated: true, you: { seats: [0], host: true } });
    expect(scene.room.votes.end).toEqual([idOf("Account")]);
  });

  test("a guest who signs in as another player does not give them two hands", () => {
    const scene = untimed(THREE);
    scene.change((draft) => mergeUser(draft, idOf("Bo"), idOf("Cho")));
    expect(scene.seenBy("Cho").you.seats).toEqual([2]);
  });

  test("a deleted account leaves no trace, and the others play on", () => {
    const scene = untimed(THREE);
    scene.send("Ari", { type: "chat", id: "line", text: "My number is 010" });
    scene.wait(SECOND);
    scene.change((draft) => forgetUser(draft, idOf("Ari")));
    expect(JSON.stringify(scene.room)).not.toMatch(/Ari|010/);
    scene.playUntil(undefined, ["Bo", "Cho"]);
    expect(scene.seenBy("Bo").you.host).toBe(true);
  });
});

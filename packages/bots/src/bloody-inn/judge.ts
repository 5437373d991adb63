import {
  CASH_CAP,
  type Card,
  CHECK,
  discountOn,
  faceOf,
  freePlaces,
  isPeasant,
  type NightMove,
} from "@nightkeeper/engine/bloody-inn";
import type { Outlook } from "./outlook";

// Rules of thumb: what each action is worth in francs, without looking ahead.

/** What the corpses in hand would cost at an investigation or at the end. */
function danger({ inn, weights: w }: Outlook, corpses: number): number {
  return corpses === 0 ? 0 : inn.rules.corpseLosesGame ? w.ruin : corpses * w.fine;
}

/** Taking the last police out of the rooms saves one's own corpses, and everyone else's. */
function clearsPolice(outlook: Outlook, card: Card): number {
  if (outlook.police !== 1 || faceOf(card).type !== "police") return 0;
  return (
    danger(outlook, outlook.player.corpses.length) * (outlook.actsAgainTonight ? 0.3 : 1) +
    outlook.weights.clearPolice
  );
}

function bribe(outlook: Outlook, card: Card, count: number): number {
  const { weights: w, player } = outlook;
  const face = faceOf(card);
  const cost = Math.max(0, face.rank - discountOn(player, "bribe"));
  const size = player.hand.length + count - outlook.cardsLost("bribe", cost);
  const smallHand = (Math.min(3, size) - Math.min(3, player.hand.length)) * w.smallHand * outlook.future;
  const crowding = Math.max(0, size - 4) * w.bigHand + (player.cash < size ? w.unpaid : 0);
  return (
    outlook.worthOf(face) * count -
    outlook.lossOf("bribe", cost) +
    smallHand -
    crowding +
    clearsPolice(outlook, card) +
    w.bribe
  );
}

function kill(outlook: Outlook, card: Card): number {
  const { weights: w, player, actsAgainTonight } = outlook;
  const { rank, pocket, type } = faceOf(card);
  const waiting = player.corpses.length;
  const buryCost = Math.max(0, rank - discountOn(player, "bury"));
  const cardsShort = buryCost - (player.hand.length - outlook.cardsLost("kill", rank));
  const share = freePlaces(player) > waiting ? 1 : outlook.rivalPlaces > waiting ? w.rivalShare : 0;
  const buriesTonight = actsAgainTonight && cardsShort <= 0 && share > 0 && waiting === 0;
  const exposed = outlook.police > (type === "police" ? 1 : 0) || outlook.nights === 0;
  let worth = outlook.kept(pocket) * Math.max(share, w.noPlace) * w.pocket;
  worth -=
    outlook.lossOf("kill", rank) +
    outlook.lossOf("bury", buryCost) * w.burialAhead +
    Math.max(0, cardsShort) * w.cardShort +
    waiting * w.backlog;
  if (!buriesTonight) worth -= exposed ? danger(outlook, 1) + pocket * w.pocketAtRisk : w.overnight;
  return worth + clearsPolice(outlook, card) + w.kill;
}

function bury(outlook: Outlook, card: Card, owner: number): number {
  const { weights: w, player } = outlook;
  const { rank, pocket } = faceOf(card);
  const due = owner === outlook.seat ? pocket : pocket / 2;
  const exposed = outlook.police > 0 || outlook.nights === 0;
  const urgency = exposed
    ? danger(outlook, 1) * (outlook.actsAgainTonight && player.corpses.length === 1 ? w.notYet : 1)
    : 0;
  const waste = (due - outlook.kept(due)) * w.waste + (owner === outlook.seat ? 0 : due * w.rivalGain);
  return (
    outlook.kept(due) * w.burial -
    waste -
    outlook.lossOf("bury", Math.max(0, rank - discountOn(player, "bury"))) +
    urgency +
    w.bury
  );
}

function build(outlook: Outlook, card: Card): number {
  const { weights: w, player } = outlook;
  const face = faceOf(card);
  const cost = Math.max(0, face.rank - discountOn(player, "build"));
  const held = outlook.hand.find((each) => each.card === card)?.worth ?? 0;
  const makesRoom =
    face.rank > 0 && freePlaces(player) === 0 && player.corpses.length > 0 ? w.roomForCorpse : 0;
  return outlook.annexWorth(face) - held - outlook.lossOf("build", cost, card) + makesRoom + w.build;
}

function launder(outlook: Outlook, checks: number): number {
  const { weights: w, player, inn } = outlook;
  let coming = outlook.nights < 1 ? outlook.bonusesDue : w.nextGain;
  if (player.corpses[0] !== undefined) coming = Math.max(coming, faceOf(player.corpses[0]).pocket);
  const after = player.cash - checks * CHECK;
  const wages = outlook.wagesToFind;
  const spared = inn.rules.unlimitedWealth
    ? 0
    : Math.max(0, player.cash + coming - CASH_CAP) - Math.max(0, after + coming - CASH_CAP);
  const covered = Math.max(0, wages - player.cash) - Math.max(0, wages - after);
  return spared * w.spill + covered * outlook.future * w.shortfall + checks * w.check + w.launder;
}

/** Takes an action as `visitActions` gives it. */
export function judge(outlook: Outlook, type: NightMove["type"], card: Card, detail: number): number {
  switch (type) {
    case "bribe":
      return bribe(outlook, card, isPeasant(card) ? detail : 1);
    case "kill":
      return kill(outlook, card);
    case "bury":
      return bury(outlook, card, detail);
    case "build":
      return build(outlook, card);
    case "launder":
      return launder(outlook, detail);
    case "pass":
      return 0;
  }
}

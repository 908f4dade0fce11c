// method.md, "Changes": what becomes of a leaver's duties.

/** @import { Lineup, Member } from "./lineup.js" */
import { say } from "../language.js";
import { sortedBy } from "../lists.js";
import { turnsOf } from "../method/rounds.js";
import { insistPossible } from "../refusals.js";

/**
 * Returns what came of it, in words.
 * @param {Lineup} lineup
 * @param {Member} leaver
 */
export function passDutiesOn(lineup, leaver) {
  /** @type {(member: Member) => number[]} */
  const dutiesOf = (member) => lineup.goalsOf(member).filter((goal) => lineup.isPrize(goal));
  lineup.remove(leaver);
  insistPossible(lineup.members.length > 0, "changes");

  const told = [];
  for (const goal of dutiesOf(leaver)) {
    const duty = lineup.textOf(goal);
    const turns = turnsOf(lineup.past(), lineup.names.length, [duty]);
    const others = lineup.members.filter((member) => dutiesOf(member).every((own) => lineup.textOf(own) !== duty));
    const [heir] = sortedBy(
      others.filter(({ id }) => lineup.mayHave(id, goal)),
      (member) => {
        const { last, owed } = turns[member.id];
        return [dutiesOf(member).length, Number(last.includes(duty)), -owed[0], lineup.goalsOf(member)[0]];
      },
    );
    insistPossible(heir || others.length < lineup.members.length, "changes");
    if (!heir) continue;
    if (lineup.isPrize(heir.got)) heir.more = [...(heir.more ?? []), goal];
    else heir.got = goal;
    told.push(`${lineup.toldApart(heir.id)} → ${duty}`);
  }
  return told.length > 0 ? say("newResults", told.join(", ")) : "";
}

import { expect, test } from "vitest";
import { Match } from "./match.js";

test.each([
  [10, 2, [10, 9]],
  [3, 2, [3, 2]],
  [1, 2, [1]],
  [10, 4, [5, 4, 4, 4]],
])("people who play together in %i seats and %i teams make teams of %j", (seats, teams, members) => {
  const match = new Match({ seats, teams, together: true });
  const people = Array.from({ length: match.seatsForPeople }, (_, at) => match.join(`Friend ${at}`));
  match.leave(people[0]);
  match.join("Friend again");
  for (let round = 0; round < 2; round++, match.nextRound()) {
    const standings = match.standings();
    expect(standings.filter(({ name, team }) => name.startsWith("Friend") !== (team === 0))).toEqual([]);
    expect(members.map((_, at) => standings.filter(({ team }) => team === at).length)).toEqual(members);
    expect(new Set(standings.map(({ name }) => name)).size).toBe(standings.length);
  }
});

// What a room is for, in words.

/** Each different prize with its count, or each team. @param {{prizes: string[] | null, teams: number | (string | [string, number])[] | null}} stakes */
function stakesInWords({ prizes, teams }) {
  if (typeof teams === "number") return Array.from({ length: teams }, (_, team) => say("Team", team + 1));
  return teams?.map((team) => (typeof team === "string" ? team : team.join(" × "))) ?? [...new Set(prizes)].map((prize) => {
    const count = prizes?.filter((other) => other === prize).length ?? 0;
    return count > 1 ? `${prize} ×${count}` : prize;
  });
}

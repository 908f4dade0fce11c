// The form that makes a room, and the list of those that were made here.

/** An earlier room's lists, by how the form shows them. Until one is edited it is sent as it was, and not read again.
 * @type {Map<string, unknown>} */
const copiedLists = new Map();

/** The answer to each list that could be read in two ways. An edit makes it another list, which is asked about anew.
 * @type {Map<string, "asTyped" | "tidy">} */
const answers = new Map();

function typedList() {
  const kind = byId("stakes").value;
  return kind === "order" ? "" : `${kind}:${byId(kind).value}`;
}

function showStakes() {
  for (const kind of ["prizes", "teams"]) {
    byId(kind).disabled = byId("stakes").value !== kind;
    /** @type {HTMLElement} */ (byId(kind).parentElement).hidden = byId(kind).disabled;
  }
  showUnderstood();
}

function stakes() {
  const kind = byId("stakes").value;
  if (kind !== "prizes" && kind !== "teams") return {};
  const answer = answers.get(typedList());
  return { [kind]: copiedLists.get(typedList()) ?? byId(kind).value, ...(answer && { [answer]: true }) };
}

function answerButtons() {
  const button = (/** @type {"asTyped" | "tidy"} */ answer) => {
    const made = Object.assign(make("button", say(answer === "tidy" ? "roomTidy" : "roomAsTyped")), { type: "button", id: answer });
    made.classList.toggle("plain", answers.get(typedList()) !== answer);
    made.setAttribute("aria-pressed", `${answers.get(typedList()) === answer}`);
    made.addEventListener("click", () => {
      answers.set(typedList(), answer);
      notify("");
      showUnderstood();
    });
    return made;
  };
  return make("div", button("asTyped"), button("tidy"));
}

/** The server reads the typed list as it will for the room. */
async function showUnderstood() {
  const asked = () => ({ lines: Number(byId("lines").value), ...stakes() });
  const body = asked();
  const reply = Object.values(stakes()).join("").trim() ? await ask("POST", "/stakes", { body }) : undefined;
  if (JSON.stringify(body) !== JSON.stringify(asked())) return;
  const { error = "", code } = reply ? refusalIn(reply) : {};
  const buttons = code === "doubt" || answers.has(typedList()) ? [answerButtons()] : [];
  if (reply?.status !== 200) return byId("understood").replaceChildren(error, ...buttons);
  const read = JSON.parse(reply.text);
  const [items, wasSplit] = [stakesInWords(read), new Set(read.prizes).size > 1 && !byId("prizes").value.trim().includes("\n")];
  byId("understood").replaceChildren(
    make("p", read.prizes ? say("roomPrizeCount", read.prizes.length) : say("roomTeamCount", items.length)),
    make("ul", ...items.map((item) => make("li", make("bdi", item)))),
    make("p", wasSplit ? say("roomSplit") : ""),
    ...buttons,
  );
}

async function makeRoom() {
  const body = { title: byId("title").value, lines: Number(byId("lines").value), rungs: Number(byId("rungs").value), ...stakes() };
  byId("make").disabled = true;
  const reply = await ask("POST", "/rooms", { body });
  byId("make").disabled = false;
  if (refusalIn(reply).code === "doubt") return showUnderstood().then(() => byId("asTyped").focus());
  if (reply.status !== 201) return notify(complaint(reply));
  const { id, hostKey } = JSON.parse(reply.text);
  location.assign(`${BASE}/rooms/${id}#host=${hostKey}`);
}

/** What a room is for is fixed by its fingerprint, so a mistake there takes a new room. */
async function fillInLikeRoom() {
  const [, id] = /^#like=(\w+)$/.exec(location.hash) ?? [];
  const reply = id ? await ask("GET", `/rooms/${id}.json`) : undefined;
  if (reply?.status !== 200) return;
  history.replaceState(null, "", location.pathname);
  const { title, lines, rungs, prizes, teams } = JSON.parse(reply.text);
  const quoted = (/** @type {string} */ text) => (/[,、，"]|([*＊×(（]| x) ?\d+[)）]?$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  /** @type {string[]} */
  const all = prizes ?? [];
  const typedPrizes = [...new Set(all)].map((prize) => `${quoted(prize)}*${all.filter((other) => other === prize).length}`.replace(/\*1$/, ""));
  const typedTeams = [teams ?? 2].flat().map((team) => (Array.isArray(team) ? team.join("*") : quoted(`${team}`)));
  const values = { title, lines, rungs, stakes: prizes ? "prizes" : teams ? "teams" : "order", prizes: typedPrizes.join("\n"), teams: typedTeams.join(", ") };
  for (const [field, value] of Object.entries(values)) byId(field).value = `${value ?? ""}`;
  copiedLists.set(`prizes:${values.prizes}`, prizes).set(`teams:${values.teams}`, teams);
  showStakes();
}

function listRooms() {
  const hosted = keptRooms().map((id) => ({ id, ...recall(id) })).filter(({ hostKey }) => hostKey);
  hosted.sort((one, other) => (other.hostedAt ?? 0) - (one.hostedAt ?? 0));
  byId("own-rooms").hidden = !hosted.length;
  byId("room-list").replaceChildren(...hosted.map(({ id, title, hostedAt }) => {
    const link = Object.assign(make("a", make("bdi", title ?? say("amidakuji"))), { href: `${BASE}/rooms/${id}` });
    return make("li", link, " ", hostedAt ? new Date(hostedAt).toLocaleString(document.documentElement.lang) : "");
  }));
}

translate(document);
document.querySelector("main")?.removeAttribute("hidden");
fillInLikeRoom();
byId("stakes").addEventListener("change", showStakes);
for (const field of ["lines", "prizes", "teams"]) byId(field).addEventListener("input", showUnderstood);
addEventListener("pageshow", () => {
  showStakes();
  listRooms();
});
byId("form").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !isEnter(event) && event.target instanceof HTMLInputElement) event.preventDefault();
});
byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  makeRoom();
});

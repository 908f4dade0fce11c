// The form that makes a room.

function showStakes() {
  for (const kind of ["prizes", "teams"]) {
    byId(kind).disabled = byId("stakes").value !== kind;
    /** @type {HTMLElement} */ (byId(kind).parentElement).hidden = byId(kind).disabled;
  }
}

function stakes() {
  const kind = byId("stakes").value;
  return kind === "prizes" || kind === "teams" ? { [kind]: byId(kind).value } : {};
}

async function makeRoom() {
  const body = { title: byId("title").value, lines: Number(byId("lines").value), rungs: Number(byId("rungs").value), ...stakes() };
  byId("make").disabled = true;
  const reply = await ask("POST", "/rooms", { body });
  byId("make").disabled = false;
  if (reply.status !== 201) return notify(complaint(reply));
  const { id, hostKey } = JSON.parse(reply.text);
  keep(id, { ...recall(id), hostKey });
  location.assign(`${BASE}/rooms/${id}`);
}

translate(document);
showStakes();
document.querySelector("main")?.removeAttribute("hidden");
byId("stakes").addEventListener("change", showStakes);
addEventListener("pageshow", showStakes);
byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  makeRoom();
});

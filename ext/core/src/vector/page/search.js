// Finding a name in a crowd, as people type it.

const MOST_MATCHES = 8;
/** @type {Record<string, string>} the letters that Unicode does not take apart */
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };

/** The words of a name, without case, width, accents or punctuation, and with katakana as hiragana.
 * @param {string} name */
function plainWords(name) {
  return name.normalize("NFKD").toLowerCase()
    .replace(/[\u0300-\u036f'’ʼ`.]/g, "")
    .replace(/[øłđðıßæœþ]/g, (letter) => PLAIN_LETTERS[letter])
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .split(/[\s\p{P}]+/u).filter(Boolean);
}

/** Those whose names hold every word that was typed, in any order. The closest come first.
 * @param {Person[]} people @param {string} typed */
function findPeople(people, typed) {
  const wanted = plainWords(typed);
  const found = people.filter((person, position) => {
    if (person.owner === people[position - 1]?.owner) return false;
    const words = (person.words ??= plainWords(person.name));
    const spellings = `${words.join("")} ${[...words].reverse().join("")}`;
    return wanted.length > 0 && wanted.every((word) => spellings.includes(word));
  });
  return found.sort((one, other) => one.name.length - other.name.length);
}

/** @param {Game} game */
function offerMatches(game) {
  const typed = byId("search").value.trim();
  const found = findPeople(game.people, typed);
  const buttons = found.slice(0, MOST_MATCHES).map((person) => {
    const button = make("button", make("bdi", person.name));
    button.addEventListener("click", () => game.playAllOf(person));
    return button;
  });
  const more = found.length > MOST_MATCHES ? say("moreNames", found.length - MOST_MATCHES) : "";
  byId("matches").replaceChildren(...buttons, make("p", typed && !found.length ? say("noSuchName") : more));
}


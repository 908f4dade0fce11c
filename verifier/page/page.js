// The page's controls.

import { LANGUAGES, say, setLanguage } from "../language.js";
import { element, showResults, showVerdict } from "./showing.js";
import { verdictOn } from "./verdict.js";

/** What is known of the file besides its text. */
let opened = { name: "", isDisclosed: false };

function checkTheForm() {
  showVerdict(verdictOn(element("json").value, element("fingerprint").value, element("words").value, opened));
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  element("json").value = await file.text();
  opened = { name: file.name, isDisclosed: false };
  checkTheForm();
}

/** @param {string} code */
function speak(code) {
  setLanguage(code);
  document.documentElement.lang = code;
  document.title = say("heading");
  for (const worded of document.querySelectorAll("[data-word]")) {
    worded.textContent = say(worded.getAttribute("data-word") ?? "");
  }
  if (!element("verdict").hidden) checkTheForm();
}

export function startPage() {
  const preferred = navigator.languages.map((tag) => tag.slice(0, 2));
  speak(preferred.find((code) => LANGUAGES.includes(code)) ?? "en");
  for (const button of element("languages").querySelectorAll("button")) {
    button.addEventListener("click", () => speak(button.lang));
  }

  element("form").addEventListener("submit", (event) => {
    event.preventDefault();
    checkTheForm();
    element("verdict").scrollIntoView();
  });
  element("form").addEventListener("input", () => {
    element("verdict").hidden = true;
    element("details").hidden = true;
  });
  element("json").addEventListener("input", () => (opened = { name: "", isDisclosed: false }));
  element("disclose").addEventListener("click", () => {
    opened.isDisclosed = true;
    checkTheForm();
  });
  element("search").addEventListener("input", showResults);

  element("file").addEventListener("change", () => openFile(element("file").files?.[0]));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
}

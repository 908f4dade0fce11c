// The app's own words. Those that the gem's page has too come from its `say`.

import { attempt } from "../kept/store";
import { en } from "./en";
import { ja } from "./ja";
import { ko } from "./ko";

export const LANGUAGES = { en: "English", ja: "日本語", ko: "한국어" };
export type Language = keyof typeof LANGUAGES;

const WORDS = { en, ja, ko };
const KEY = "amidakuji-app/language";

/** The page's script has set it from the browser's. */
export const language = () => document.documentElement.lang as Language;

export function chooseLanguage(chosen: Language) {
  attempt(() => localStorage.setItem(KEY, chosen));
  return (document.documentElement.lang = chosen);
}

export function chooseKeptLanguage() {
  const kept = attempt(() => localStorage.getItem(KEY));
  if (kept && kept in LANGUAGES) document.documentElement.lang = kept;
}

/** `values` stand for {0}, {1} and so on. */
export function t(key: keyof typeof en, ...values: (string | number)[]) {
  return WORDS[language()][key].replace(/\{(\d)\}/g, (_, position) => values[position].toLocaleString(language()));
}

// Bytes in, text out. An encoding is never guessed: the person chooses it from previews.

import type { GivenFile } from "../core/calls";
import { ask } from "../core/client";
import { attempt } from "../kept/store";
import { t } from "../words";

const LARGEST_FILE = 64 * 2 ** 20;
/** As much as the core needs to know a workbook. */
const OPENING = 100_000;
const LEGACY = {
  shift_jis: "日本語",
  "euc-kr": "한국어",
  gb18030: "简体中文",
  big5: "繁體中文",
  "windows-1252": "Western",
};

export interface Reading {
  label: string;
  file: GivenFile;
}

function decode(bytes: ArrayBuffer, encoding: string) {
  const text = attempt(() => new TextDecoder(encoding, { fatal: true }).decode(bytes));
  return text?.includes("\0") ? undefined : text?.replace(/\r\n?/g, "\n");
}

/** UTF-8, or UTF-16 where a byte order mark says so. */
export function decodeUnicode(bytes: ArrayBuffer) {
  const mark = new Uint8Array(bytes.slice(0, 2)).join();
  return decode(bytes, { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8");
}

const base64Of = async (blob: Blob) => (await dataUrlOf(blob)).split(";base64,")[1] ?? "";

/** The file, or each way in which it could be read. */
export async function readListFile(file: File): Promise<GivenFile | Reading[]> {
  const { name } = file;
  if (file.size > LARGEST_FILE) throw new Error(t("fileTooLarge", name));
  if (await ask("isWorkbook", { name, base64: await base64Of(file.slice(0, OPENING)) }))
    return { name, base64: await base64Of(file) };
  const bytes = await file.arrayBuffer();
  const text = decodeUnicode(bytes);
  if (text !== undefined) return { name, text };
  const readings = Object.entries(LEGACY).map(([encoding, label]) => ({
    label,
    file: { name, text: decode(bytes, encoding) },
  }));
  const possible = readings.filter((reading) => reading.file.text !== undefined);
  if (!possible.length) throw new Error(t("notAList", name));
  return possible;
}

import { useMemo, useState } from "preact/hooks";
import { t } from "../words";

const MOST_SHOWN = 60;

interface Props {
  label: string;
  keys: string[];
  onTap(key: string): void;
  /** Without this, they are plain buttons. */
  pressed?: string[];
  /** These are marked, and in a long list come first. */
  flagged?: string[];
  shown?(key: string): string;
  kind?: string;
}

/** Things to tap, such as names. A long list shows its first few, and can be searched. */
export function Chips({ label, keys, onTap, pressed, flagged = [], shown = (key) => key, kind = "" }: Props) {
  const [typed, setTyped] = useState("");
  const isLong = keys.length > MOST_SHOWN;
  const searchable = useMemo(() => keys.map((name) => ({ name })), [keys]);
  const found = useMemo(
    () => (isLong && typed.trim() ? findPeople(searchable, typed).map(({ name }) => name) : keys),
    [searchable, typed],
  );
  const first =
    isLong && !typed.trim()
      ? [...flagged, ...(pressed ?? [])].slice(0, MOST_SHOWN).filter((key) => keys.includes(key))
      : [];
  const head = found.slice(0, MOST_SHOWN);
  const visible = [...new Set([...first.filter((key) => !head.includes(key)), ...head])];
  // After a plain button, another may stand under the second half of a double tap.
  const tap = (key: string, taps: number) => (pressed || taps < 2) && onTap(key);
  return (
    <div class={`chips ${kind}`} role="group" aria-label={label}>
      {isLong && (
        <input
          type="search"
          value={typed}
          placeholder={say("findName")}
          aria-label={say("findName")}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      )}
      {visible.map((key) => (
        <button
          type="button"
          key={key}
          class={flagged.includes(key) ? "flagged" : ""}
          aria-pressed={pressed?.includes(key)}
          onClick={(event) => tap(key, event.detail)}
        >
          <bdi>{shown(key)}</bdi>
        </button>
      ))}
      {found.length > visible.length && <span class="note">{t("andMore", found.length - visible.length)}</span>}
      {!found.length && isLong && <span class="note">{say("noSuchName")}</span>}
    </div>
  );
}

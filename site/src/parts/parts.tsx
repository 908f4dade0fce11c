// The pieces that every screen is made of.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../words";

type Parent = { children?: ComponentChildren };

/** A screen reader hears of a new screen through the focus on its heading. */
export function Screen({ title, kind = "", children }: Parent & { title: string; kind?: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <main class={`screen ${kind}`}>
      <h1 ref={heading} tabIndex={-1} dir="auto">
        {title}
      </h1>
      {children}
    </main>
  );
}

/** What is inside is made only once it is opened. With `isKept`, it then outlasts a closing. */
export function Fold({
  id,
  title,
  count,
  isKept,
  children,
}: Parent & { id: string; title: string; count?: number; isKept?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details id={id} class="fold" onToggle={(event) => setOpen(event.currentTarget.open || !!isKept)}>
      <summary>
        {title}
        {!!count && <span class="badge">{count}</span>}
      </summary>
      {isOpen && <div>{children}</div>}
    </details>
  );
}

export function Alert({ text, isScrolledTo }: { text?: string | null; isScrolledTo?: boolean }) {
  const alert = useRef<HTMLParagraphElement>(null);
  useEffect(() => void (isScrolledTo && alert.current?.scrollIntoView({ block: "nearest" })), [text]);
  return text ? (
    <p ref={alert} class="alert" role="alert">
      {text}
    </p>
  ) : null;
}

interface TextProps {
  id?: string;
  label: string;
  value: string;
  onInput(value: string): void;
  placeholder?: string;
  rows?: number;
  isNumber?: boolean;
  /** It gets what the field holds, which may be newer than `value`. */
  onEnter?(value: string): void;
}

export function Text({ id, label, value, onInput, placeholder, rows, isNumber, onEnter }: TextProps) {
  const shared = { id, value, placeholder, dir: "auto" as const, autocomplete: "off", spellcheck: false };
  return (
    <label class={isNumber ? "field short" : "field"}>
      <span>{label}</span>
      {rows ? (
        <textarea {...shared} rows={rows} onInput={(event) => onInput(event.currentTarget.value)} />
      ) : (
        <input
          {...shared}
          inputMode={isNumber ? "numeric" : undefined}
          onKeyDown={(event) => isEnter(event) && onEnter?.(event.currentTarget.value)}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </label>
  );
}

export function Select({
  id,
  label,
  value,
  options,
  onChange,
}: {
  id?: string;
  label: string;
  value: string;
  options: string[][];
  onChange(value: string): void;
}) {
  return (
    <label class="field">
      <span>{label}</span>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([own, text]) => (
          <option value={own}>{text}</option>
        ))}
      </select>
    </label>
  );
}

export function Check({
  id,
  label,
  value,
  onChange,
}: {
  id?: string;
  label: string;
  value: boolean;
  onChange(value: boolean): void;
}) {
  return (
    <label class="check">
      <input id={id} type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface ButtonProps extends Parent {
  id?: string;
  label?: string;
  isMain?: boolean;
  /** Whether each of several quick clicks counts, as for going back some moves. */
  isRepeatable?: boolean;
  onClick(): unknown;
}

export function Button({ id, label, isMain, isRepeatable, onClick, children }: ButtonProps) {
  // The second click of a double click may have been aimed at what stood here before.
  const press = (event: MouseEvent) => (isRepeatable || event.detail < 2) && onClick();
  return (
    <button type="button" id={id} class={isMain ? "main" : "quiet"} aria-label={label} onClick={press}>
      {children}
    </button>
  );
}

export function FileButton({ id, onFile, children }: Parent & { id: string; onFile(file: File): unknown }) {
  const input = useRef<HTMLInputElement>(null);
  function take(chosen: HTMLInputElement) {
    if (chosen.files?.[0]) onFile(chosen.files[0]);
    chosen.value = "";
  }
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input ref={input} id={id} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

/** A phone on plain http has no clipboard, and is shown the text to copy. */
export function CopyButton({
  text,
  label,
  onDone,
  children,
}: Parent & { text: string; label?: string; onDone?(): void }) {
  const [copied, setCopied] = useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      if (prompt(t("copyThis"), text) === null) return;
    }
    onDone?.();
  }
  return (
    <Button onClick={copy} label={label}>
      <span aria-live="polite">{copied === text ? t("copied") : children}</span>
    </Button>
  );
}

/** A picture that the core drew. As an image, it can run nothing. */
export function Picture({ svg, label, kind }: { svg: string; label: string; kind: string }) {
  return <img class={kind} alt={label} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />;
}

export const saveText = (text: string, name: string, type: string) => saveFile(new Blob([text], { type }), name);
export const toggled = <T,>(list: T[], item: T) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

// The frame round every screen, and which screen an address shows.

import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { keepDraft } from "./form/draft";
import { NEW_FORM } from "./form/form";
import { NewDraw } from "./form/new-draw";
import { Boards } from "./games/boards";
import { Cards } from "./games/cards";
import { NewGame, Play, RoomGame } from "./games/game";
import { Saved } from "./kept/saved";
import { isOnlyInThisTab, useItem } from "./kept/store";
import { revealedOf } from "./kept/transfer";
import { Busy } from "./parts/busy";
import { Alert, Button, Screen } from "./parts/parts";
import { HeldDraw } from "./results/held";
import { KeptRota } from "./results/kept-rota";
import { OpenedLink } from "./results/opened-link";
import { SealedDraw } from "./results/sealed";
import { LANGUAGES, type Language, chooseLanguage, language, t } from "./words";

const SCREENS: Record<string, FunctionComponent<{ given?: string }>> = {
  "": NewDraw,
  saved: Saved,
  play: Play,
  game: NewGame,
  boards: Boards,
  cards: Cards,
};
const SECTIONS = [
  ["", "navDraw"],
  ["saved", "navSaved"],
  ["play", "navPlay"],
] as const;

export function App() {
  const [visit, setVisit] = useState({ route: location.hash.slice(1), number: 0 });
  const [, setLanguage] = useState(language());
  useEffect(() => {
    addEventListener("hashchange", () => {
      setVisit(({ number }) => ({ route: location.hash.slice(1), number: number + 1 }));
      scrollTo(0, 0);
    });
  }, []);
  return (
    <>
      <nav class="top">
        <a class="brand" href="#" aria-label={say("amidakuji")}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M4 2v20M12 2v20M20 2v20M4 8h8M12 15h8" />
          </svg>
          <span>{say("amidakuji")}</span>
        </a>
        {SECTIONS.map(([route, word]) => (
          <a href={`#${route}`} aria-current={visit.route === route ? "page" : undefined}>
            {t(word)}
          </a>
        ))}
        <select
          aria-label={t("language")}
          value={language()}
          onChange={(event) => setLanguage(chooseLanguage(event.currentTarget.value as Language))}
        >
          {Object.entries(LANGUAGES).map(([code, name]) => (
            <option value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </nav>
      <Guarded key={visit.number}>
        <Routed route={visit.route} />
      </Guarded>
      <Busy />
    </>
  );
}

function Routed({ route }: { route: string }) {
  if (route.startsWith("kept/")) return <KeptItem id={route.slice("kept/".length)} />;
  const Known = Object.keys(SCREENS).includes(route) && SCREENS[route];
  return Known ? <Known /> : <OpenedLink fragment={route} />;
}

function KeptItem({ id }: { id: string }) {
  const item = useItem(id);
  if (!item || item.kind === "group")
    return (
      <Screen title={t("notFound")}>
        <p>{t("notFoundWhy")}</p>
      </Screen>
    );
  const revealed = revealedOf(item);
  if (revealed) return <KeptItem id={revealed.id} />;
  return (
    <>
      {isOnlyInThisTab(id) && (
        <div class="screen banner">
          <Alert text={t("notKept")} />
        </div>
      )}
      {item.kind === "draw" && (item.isRota ? <KeptRota item={item} /> : <HeldDraw item={item} />)}
      {item.kind === "sealed" && <SealedDraw item={item} />}
      {item.kind === "game" && <RoomGame item={item} />}
    </>
  );
}

/** A kept item may have been damaged. The other screens must still open. */
function Guarded({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary();
  function startOver() {
    keepDraft(NEW_FORM);
    location.hash = "";
    location.reload();
  }
  if (!error) return <>{children}</>;
  return (
    <Screen title={t("brokenScreen")}>
      <p>{String(error)}</p>
      <Button onClick={startOver}>{t("clear")}</Button>
    </Screen>
  );
}

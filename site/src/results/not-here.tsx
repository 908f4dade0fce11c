// A winner who is not in the hall, as it is dealt with on stage.

import { useState } from "preact/hooks";
import { Chips } from "../parts/chips";
import { Button } from "../parts/parts";
import { t } from "../words";
import type { Make } from "./changes";
import type { Progress } from "./playable";

type Winner = Progress["winners"][number];

/** The latest winner's button stays in view. Once it is pressed, a notice stands in its place until the next winner
 * is called, so that a second tap cannot take another's prize. */
export function NotHere({ winners, out, changes, make }: Progress & Make & { changes: number }) {
  const [gone, setGone] = useState<{ name: string; stayers: string[]; changes: number }>();
  const isNews = gone?.changes === changes && winners.every(({ name }) => gone.stayers.includes(name));
  const latest = out === "all" ? undefined : winners[winners.length - 1];
  const others = winners.filter((winner) => winner !== latest);

  function leave(winner: Winner) {
    const stayers = winners.filter((other) => other !== winner).map(({ name }) => name);
    setGone({ name: winner.name, stayers, changes: changes + 1 });
    make({ without: winner.position });
  }
  // Until the board has caught up, the button is still that of the one who is gone.
  const isLeaving = gone?.changes === changes && !isNews && winners.some(({ name }) => name === gone.name);
  return (
    <>
      {gone && isNews ? (
        <div id="gone" role="status">
          <div class="row">
            <Button id="undo-not-here" onClick={() => make("undo")}>
              {t("undo")}
            </Button>
            <Button onClick={() => setGone(undefined)}>{t("understood")}</Button>
          </div>
          <p>{t("isGone", gone.name)}</p>
        </div>
      ) : (
        latest && (
          <Button id="not-here" onClick={() => isLeaving || leave(latest)}>
            {t("notHere", latest.name)}
          </Button>
        )
      )}
      {others.length > 0 && (
        <fieldset class="bare" disabled={isNews || isLeaving}>
          <Chips
            kind="not-here centred"
            label={t("changesNote")}
            keys={others.map(({ name }) => name)}
            shown={(name) => t("notHere", name)}
            onTap={(key) => leave(others.find(({ name }) => name === key)!)}
          />
        </fieldset>
      )}
    </>
  );
}

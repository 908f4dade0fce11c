// A winner who is not in the hall, as it is dealt with on stage.

import { useEffect, useState } from "preact/hooks";
import { Chips } from "../parts/chips";
import { Button } from "../parts/parts";
import { t } from "../words";
import type { Make } from "./changes";
import type { Progress } from "./playable";

type Winner = Progress["winners"][number];
type Props = Progress & Make & { changes: number; isStale: boolean };

/** The latest winner's button stays in view. Once it is pressed, a notice stands in its place until the next winner
 * is called, so that a second tap cannot take another's prize. */
export function NotHere({ winners, out, changes, isStale, make }: Props) {
  // The numbers of changes and of winners that there are once they have gone.
  const [gone, setGone] = useState<{ name: string; changes: number; winners: number }>();
  useEffect(() => void (gone?.changes === changes || setGone(undefined)), [changes]);
  const isNews = gone?.changes === changes && winners.length <= gone.winners;
  const latest = out === "all" ? undefined : winners[winners.length - 1];
  const others = winners.filter((winner) => winner !== latest);

  function leave({ name, position }: Winner) {
    if (isStale) return;
    setGone({ name, changes: changes + 1, winners: winners.length - 1 });
    make({ without: position });
  }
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
          <Button id="not-here" onClick={() => leave(latest)}>
            {t("notHere", latest.name)}
          </Button>
        )
      )}
      {others.length > 0 && (
        <fieldset class="bare" disabled={isNews}>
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

// What a link opens as.

import type { Held } from "../core/calls";
import { useAnswer } from "../core/hooks";
import { Boards } from "../games/boards";
import { Cards } from "../games/cards";
import { isDrawnAhead } from "../kept/series";
import { add, open } from "../kept/store";
import { keptOf } from "../kept/transfer";
import { Alert, Button, Screen } from "../parts/parts";
import { t } from "../words";
import { Playable } from "./playable";
import { Rota } from "./rota";
import { Files } from "./sharing";
import { SlipView } from "./slips";

export function OpenedLink({ fragment }: { fragment: string }) {
  const { value: opened, error } = useAnswer("openLink", fragment, [fragment]);
  switch (opened?.kind) {
    case "draw":
      return isDrawnAhead(opened.content) ? <SharedRota held={opened.content} /> : <SharedDraw held={opened.content} />;
    case "board":
      return <Boards given={opened.content} />;
    case "cards":
      return <Cards given={opened.content} />;
    case "results":
      return (
        <>
          <p class="screen banner note centred" id="unchecked">
            {t("cannotCheck")}
          </p>
          <Playable markup={opened.content} />
        </>
      );
    case "slip":
      return (
        <Screen title={opened.content.title ?? say("amidakuji")}>
          <p class="note lead">{say("slipHint")}</p>
          <SlipView slip={opened.content} />
        </Screen>
      );
    default:
      return error ? (
        <Screen title={t("cannotOpen")}>
          <Alert text={error} />
        </Screen>
      ) : null;
  }
}

function SharedRota({ held }: { held: Held }) {
  return (
    <Rota title={held.title ?? say("amidakuji")} basis={held.basis}>
      {() => (
        <Button id="keep" onClick={() => open(add(keptOf(held)))}>
          {t("keep")}
        </Button>
      )}
    </Rota>
  );
}

function SharedDraw({ held }: { held: Held }) {
  const page = useAnswer("render", [held.basis, "main"], [held.basis]);
  const about = useAnswer("describe", [held.basis, held.isSecret], [held.basis]).value;
  return (
    <>
      {page.value && <Playable markup={page.value} />}
      <aside class="screen">
        <Alert text={page.error} />
        <p class="note">{t("recomputed")}</p>
        {about?.remarks.map((remark) => (
          <p class="note remark">{remark}</p>
        ))}
        {about?.changes.map((change) => (
          <p class="warning">{change}</p>
        ))}
        {about?.hasNoWords && <p class="warning">{t("noWords")}</p>}
        <section class="card">
          <Button id="keep" onClick={() => open(add(keptOf(held)))}>
            {t("keep")}
          </Button>
          <Files basis={held.basis} isRuled={!!about?.isRuled} isSecret={held.isSecret} />
        </section>
      </aside>
    </>
  );
}

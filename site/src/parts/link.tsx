import { useAnswer } from "../core/hooks";
import { t } from "../words";
import { Button, CopyButton, Fold, Picture } from "./parts";

/** Some chats cut a message at this length. */
const SAFE_LENGTH = 2000;

/** A link to a file on one's own disk is of no use to others. */
export const hasLinks = location.protocol !== "file:";
export const linkTo = (fragment: string) => `${location.href.split("#")[0]}#${fragment}`;

export function ShareButton({ link, label, onDone }: { link: string; label?: string; onDone?(): void }) {
  if (!("share" in navigator)) return null;
  // It is refused when the person closes the sheet.
  return (
    <Button label={label} onClick={() => navigator.share({ url: link }).then(onDone, () => undefined)}>
      {t("share")}
    </Button>
  );
}

export function Link({ fragment }: { fragment: string }) {
  const link = linkTo(fragment);
  const code = useAnswer("qrCode", link.length > SAFE_LENGTH ? undefined : link, [link]).value;
  return (
    <div class="link">
      <input readOnly value={link} aria-label={t("link")} onFocus={(event) => event.currentTarget.select()} />
      <div class="row">
        <CopyButton text={link}>{t("copyLink")}</CopyButton>
        <ShareButton link={link} />
      </div>
      {code && (
        <Fold id="qr" title={say("roomQrCode")}>
          <Picture svg={code} label={say("roomQrCode")} kind="qr-code" />
        </Fold>
      )}
      {link.length > SAFE_LENGTH && <p class="warning">{t("longLink", link.length)}</p>}
    </div>
  );
}

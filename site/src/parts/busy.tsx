import { useEffect, useState } from "preact/hooks";
import { cancel, secondsBusy } from "../core/client";
import { t } from "../words";
import { Button } from "./parts";

const NOTICEABLE = 0.5;

/** Shows while the core is at long work. */
export function Busy() {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    setInterval(() => setSeconds(secondsBusy() > NOTICEABLE ? Math.ceil(secondsBusy()) : 0), 200);
  }, []);
  if (!seconds) return null;
  return (
    <div id="busy">
      <progress aria-label={t("working")} />
      <span role="status">{t("working")}</span> {t("seconds", seconds)}
      <Button onClick={() => cancel()}>{t("cancel")}</Button>
    </div>
  );
}

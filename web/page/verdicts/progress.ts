// How a report stays in use while it is brought up to date after a verdict.

import { keyOf } from "../answers";
import type { JobVerdict, Place } from "../jobs";
import type { Request } from "../work";
import { placeKey } from "./verdict";

type Judged = Request<"suspects" | "resolve">;

export interface Progress {
  /** The same while only verdicts change, or the length of the list. */
  key: string;
  /** One verdict leaves the other records as they are, so the next need not wait. */
  staysInUse: boolean;
  /** Whether a record has a verdict that the report doesn't know of yet. */
  isJustDecided: (place: Place) => boolean;
}

/** `shown` is the request of the report on the screen, and `wanted` that of the next one. */
export function progress(shown: Judged | undefined, wanted: Judged): Progress {
  const butForVerdicts = (request?: Judged) =>
    keyOf([{ ...request?.settings, verdicts: [], shown: 0 }, request?.files]);
  const claim = (verdict: JobVerdict) => placeKey(verdict) + verdict.correct;
  const known = new Set(shown?.settings.verdicts?.map(claim));
  const news = new Set(
    wanted.settings.verdicts?.filter((it) => !known.has(claim(it))).map(placeKey),
  );
  return {
    key: butForVerdicts(shown),
    staysInUse: butForVerdicts(shown) === butForVerdicts(wanted),
    isJustDecided: (place) => news.has(placeKey(place)),
  };
}

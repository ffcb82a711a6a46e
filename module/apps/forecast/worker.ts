/** The forecast's own thread: an entry point of the build, which may import nothing but rules. */
import { RuleError } from "../../rules/core/errors";
import type { Phrase } from "../../rules/core/phrase";
import { forecast, type Forecast, type Tally } from "../../rules/forecast/forecast";

export type Report = { tally: Tally } | { refusal: Phrase };

const REPORT_EVERY_MS = 100;

const report = (message: Report): void => postMessage(message);

addEventListener("message", ({ data: request }: MessageEvent<Forecast>) => {
  let due = 0;
  try {
    for (const tally of forecast(request)) {
      if (performance.now() < due && tally.fights < request.fights) continue;
      report({ tally });
      due = performance.now() + REPORT_EVERY_MS;
    }
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    report({ refusal: error.reason });
  }
});

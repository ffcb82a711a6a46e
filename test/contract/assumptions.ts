import { applications } from "./applications.ts";
import { data } from "./data.ts";
import { dice } from "./dice.ts";
import { documents } from "./documents.ts";
import { scenes } from "./scenes.ts";
import { tidyUp } from "./world.ts";

export function registerAssumptions({ describe, it, afterEach, assert }) {
  for (const [topic, checks] of Object.entries({ data, dice, documents, scenes, applications })) {
    describe(topic, () => {
      afterEach(tidyUp);
      for (const [title, check] of Object.entries(checks)) it(title, () => check(assert.deepEqual));
    });
  }
}

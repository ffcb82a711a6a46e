/** A character as a forum post, laid out so that `readStatBlock` gives its own ranks back. */
import { item, line, type Line, type Post } from "../core/forum";
import { phrase, type Argument } from "../core/phrase";
import { defenceTn } from "./defence";
import type { Fighter } from "./fighter";
import { readStatBlock } from "./stat-block";
import { CHARACTERISTICS, characteristicName } from "./traits";
import { woundRankName, woundRankOf } from "./wounds";

/** Text such as "Bob, Strength 9" loses the marks that would make it read as a rank. */
function inert(heading: string, text: string): Line {
  const { characteristics, skills } = readStatBlock(`${heading}: ${text}`);
  const isRead = Object.keys(characteristics).length + skills.length > 0;
  return line({ bold: `${heading}:` }, ` ${isRead ? text.replace(/[,;[\]，；［］]/g, " ") : text}`);
}

export interface Portrait {
  name: string;
  fighter: Fighter;
  /** What it carries and knows, each under the translation key of a heading that the reader passes over. */
  lists: [heading: string, names: string[]][];
}

export function characterPost({ name, fighter, lists }: Portrait, say: (value: Argument) => string): Post {
  const heading = (key: string): Line => line({ bold: say(phrase(key)) });
  const skills = fighter.skills.map((skill) => item(`${skill.name} ${skill.own}`));
  const state = phrase("Forum.State", {
    tn: defenceTn(fighter),
    wounds: fighter.wounds,
    rank: woundRankName(woundRankOf(fighter)),
  });
  const notes = [say(state), ...fighter.effects.map((effect) => say(effect.name))];
  const all: Portrait["lists"] = [...lists, ["Forum.Notes", notes]];
  return [
    [inert(say(phrase("Forum.Name")), name)],
    [
      heading("Forum.Characteristics"),
      ...CHARACTERISTICS.map((key) => item(`${say(characteristicName(key))} ${fighter.own[key]}`)),
    ],
    skills.length ? [heading("Section.skills"), ...skills] : [],
    all.filter(([, names]) => names.length).map(([key, names]) => inert(say(phrase(key)), names.join(", "))),
  ];
}

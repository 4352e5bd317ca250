import { SKILLS, type Article, type Hook, type Issue, type Language, type Skill } from '@ai-dm/shared';
import { Chance } from '../generator/chance.ts';
import { fill, type Values } from '../generator/fill.ts';
import { PEOPLES_NAMES } from '../generator/tables.ts';
import { allowed, barredWordIn, barredWords } from '../generator/topics.ts';
import { ANY_TOWN } from '../story/conditions.ts';
import type { Errand } from './events.ts';
import type { Evening } from './state.ts';
import { filled, WORDS, type Words } from './words.ts';

/** All that an issue is made from. It holds no game state, so nothing hidden can reach the page. */
export interface Copy extends Omit<Evening, 'moves'> {
  language: Language;
  level: number;
  offLimits: string;
  /** The same for all of a campaign's issues, so that its templates come round in turn. */
  seed: string;
}

export type Lead = Words['rumours'][number];

export interface Edition {
  issue: Issue;
  errands: Record<string, Errand>;
}

const FEWEST_ARTICLES = 3;
const NOTICES = 2;
const ERRAND = { minutes: 15, dc: 12, copper: 300, xp: 10 };

/** The GM can close a quest whose id begins with `new-`. */
const hookIdOf = (number: number, slot: string): string => `new-hook-${number}-${slot}`;

const skillOf = (name: string): Skill => SKILLS.find((skill) => skill === name) ?? 'investigation';

/** An ad pays in coin, and a rumour in experience. */
export function errandOf(
  { language, level }: Copy,
  { id, kind }: Pick<Hook, 'id' | 'kind'>,
  lead: Lead,
): Errand {
  const { title, text, label, risk, won, lost, skill } = lead;
  const pay = kind === 'ad' ? { coins: ERRAND.copper * level } : { xp: ERRAND.xp * level };
  return {
    title,
    goal: fill(WORDS[language].goals[kind], { text, label }),
    option: {
      scene: ANY_TOWN,
      label,
      verbs: ['ask', 'search', 'help', 'look', 'persuade'],
      keywords: title.toLowerCase(),
      when: [],
      repeatable: false,
      weighty: false,
      check: { skill: skillOf(skill), dc: ERRAND.dc + Math.floor(level / 4), risk },
      outcome: { text: won, minutes: ERRAND.minutes, quests: { [id]: 'done' }, ...pay },
      failure: { text: lost, minutes: ERRAND.minutes, quests: { [id]: 'failed' } },
    },
  };
}

/** An issue from the templates alone. No entry of a table comes again before all the others have. */
export function editionOf(copy: Copy): Edition {
  const { number, closedAt, record, language, seed } = copy;
  const words = WORDS[language];
  const barred = barredWords(language, copy.offLimits);
  const chance = new Chance(seed);
  const draw = <Entry>(name: string, entries: readonly Entry[], turn = number): Entry =>
    chance.pick(name, allowed(entries, barred), turn);
  const person = (gender: 'women' | 'men', index: number): string =>
    `${draw(gender, PEOPLES_NAMES[gender], number * 6 + index)} ${draw(`${gender}/family`, PEOPLES_NAMES.families, number * 6 + index)}`;
  const valuesFor = (index: number): Values => ({
    heroes: record.heroes,
    woman: person('women', index),
    man: person('men', index),
  });

  // The party's deeds come before the factions', and the latest of them leads.
  const fit = record.news.filter(({ title, text }) => !barredWordIn(`${title} ${text}`, barred)).reverse();
  const news = [...fit.filter(({ faction }) => !faction), ...fit.filter(({ faction }) => faction)];
  const lead = news.slice(0, 1).map((article) => ({
    ...article,
    text: `${article.text}\n\n${fill(draw('comments', words.comments), valuesFor(0))}`,
  }));
  const locals = Array.from(
    { length: Math.min(2, Math.max(1, FEWEST_ARTICLES - news.length)) },
    (_, index): Article =>
      filled(
        draw(
          `locals/${index}`,
          words.locals.filter((__, at) => at % 2 === index),
        ),
        valuesFor(1 + index),
      ),
  );

  const faction = record.factions.find(({ name, goal }) => !barredWordIn(`${name} ${goal}`, barred));
  const leads: { slot: string; kind: Hook['kind']; from: Lead[]; factionId?: string }[] = [
    { slot: 'rumour', kind: 'rumour', from: words.rumours },
    { slot: 'ad', kind: 'ad', from: words.ads },
    ...(faction
      ? [{ slot: 'faction', kind: 'ad' as const, from: words.appeals, factionId: faction.id }]
      : []),
  ];
  const hooks = leads.map(({ slot, kind, from, factionId }, index) => {
    const told = filled(draw(slot, from), { ...valuesFor(3 + index), faction: faction?.name });
    const id = hookIdOf(number, slot);
    return {
      hook: { id, kind, title: told.title, text: told.text },
      errand: { ...errandOf(copy, { id, kind }, told), factionId },
    };
  });

  const { town } = record;
  return {
    issue: {
      number,
      closedAt,
      language,
      masthead: town ? fill(new Chance(town).pick('masthead', words.mastheads), { town }) : words.names.paper,
      motto: new Chance(town ?? '').pick('motto', words.mottoes),
      weather: draw('weather', words.weather),
      articles: [...lead, ...news.slice(1), ...locals],
      letter: fill(draw('letters', words.letters), valuesFor(2)),
      hooks: hooks.map(({ hook }) => hook),
      notices: Array.from({ length: NOTICES }, (_, index) =>
        fill(draw('notices', words.notices, number * NOTICES + index), valuesFor(index)),
      ),
      models: [],
    },
    errands: Object.fromEntries(hooks.map(({ hook, errand }) => [hook.id, errand])),
  };
}

import { ITEM, creatureOf, maxHitPointsOf } from '@ai-dm/rules';
import { must } from '@ai-dm/table';
import { npcsIn } from '../story/conditions.ts';
import { adventureOf, describeItem, isSet, sceneOf, secondsPlayed, type GameState } from '../story/state.ts';
import { likeness, subjectWords, type Reading } from './lexicon.ts';
import { line } from './lines.ts';
import { answerOnRules } from './rule-answers.ts';

const listOf = (state: GameState, items: string[]): string =>
  new Intl.ListFormat(state.table.language).format(items);

export function lookAround(state: GameState): string {
  const names = npcsIn(state).map(([, { name }]) => name);
  const company =
    names.length > 0
      ? ` ${line(state.table.language, 'talk.present', { names: listOf(state, names), count: names.length })}`
      : '';
  return sceneOf(state).look + company;
}

/** An author's greeting is for a stranger. Whoever has bargained or fought with the heroes is past that. */
export function greetingOf(state: GameState, npcId: string): string {
  const { language, npcs, options } = adventureOf(state);
  const { name, greeting } = must(npcs, npcId);
  const dealt = Object.entries(options).some(
    ([id, { npc, verbs }]) => npc === npcId && !verbs.includes('ask') && isSet(state, `did:${id}`),
  );
  return dealt || isSet(state, `beaten:${npcId}`) ? line(language, 'talk.known', { name }) : greeting;
}

/** Answers to questions about the game and not in it. None of them takes game time. */
export function answerAside(
  state: GameState,
  heroId: string,
  text: string,
  reading: Reading,
): string | undefined {
  const { language, quests, secrets } = adventureOf(state);
  const hero = creatureOf(state, heroId);
  const items = listOf(
    state,
    Object.keys(hero.items).map((id) => describeItem(state, id).name),
  );
  if (reading.has('wares') && sceneOf(state).shop.length > 0) return tellPrices(state, reading);
  const rule = answerOnRules(state, text, reading);
  if (rule) return rule;
  if (reading.has('claim') && !namesOwnMagic(state, Object.keys(hero.items), reading))
    return line(language, 'talk.claim', { items }, state.table.turn?.seq);
  const counted = reading.has('howMany') ? tellCount(state, hero.items, reading) : '';
  if (counted) return counted;
  if (reading.has('inventory')) return line(language, 'talk.inventory', { items, gold: hero.coins / 100 });
  if (reading.has('health'))
    return line(language, 'talk.health', {
      hitPoints: hero.hitPoints,
      max: maxHitPointsOf(hero),
      experience: hero.experience,
    });
  if (reading.has('goal')) {
    const goals = Object.entries(state.story.quests)
      .filter(([, status]) => status === 'open')
      .map(([id]) => must(quests, id).goal);
    const clues = state.story.flags.flatMap((flag) =>
      flag.startsWith('knows:') ? [must(secrets, flag.slice('knows:'.length)).body] : [],
    );
    return [line(language, 'talk.goal'), ...goals, ...clues.slice(-2)].join(' ');
  }
  if (reading.has('time')) return tellTime(state);
  return reading.has('surroundings') && reading.words.length <= 2 ? lookAround(state) : undefined;
}

/** A hero who does carry a Wand of Webs or a magic sword makes no false claim by naming it. */
function namesOwnMagic(state: GameState, itemIds: string[], { language, words }: Reading): boolean {
  return itemIds.some((id) => {
    const { rarity, weapon } = ITEM.find(id) ?? {};
    if (!rarity) return false;
    const name = subjectWords(language, describeItem(state, id).name);
    const hits = name.filter((word) =>
      words.some((typed) => likeness(typed, word) > 0 || likeness(word, typed) > 0),
    );
    return hits.length >= (weapon ? 1 : Math.min(2, name.length));
  });
}

function tellCount(state: GameState, items: Record<string, number>, { language, words }: Reading): string {
  return Object.entries(items)
    .map(([id, count]) => ({ name: describeItem(state, id).name, count }))
    .filter(({ name }) =>
      subjectWords(language, name).some((known) => words.some((word) => likeness(word, known) > 0.8)),
    )
    .map((item) => line(language, 'talk.count', item))
    .join(' ');
}

function tellTime(state: GameState): string {
  const { language, clock } = adventureOf(state);
  const minutes = Math.floor(secondsPlayed(state) / 60);
  const deadline = Object.values(clock).find(({ after, outcome }) => outcome.end && after > minutes);
  return deadline && !isSet(state, 'clock-stopped')
    ? line(language, 'talk.time-left', { hours: Math.floor((deadline.after - minutes) / 60) })
    : line(language, 'talk.time', { minutes });
}

function tellPrices(state: GameState, reading: Reading): string {
  const { language } = state.table;
  const wares = sceneOf(state).shop.map((id) => ({
    name: describeItem(state, id).name,
    gold: ITEM.of(id).price / 100,
  }));
  const asked = wares.filter(({ name }) =>
    subjectWords(language, name).some((word) => reading.words.some((typed) => likeness(typed, word) > 0)),
  );
  const items = (asked.length > 0 ? asked : wares)
    .map(({ name, gold }) => `${name} ${gold.toLocaleString(language)}`)
    .join('; ');
  return line(language, 'talk.wares', { items });
}

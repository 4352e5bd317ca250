import { partyOf } from '@ai-dm/rules';
import { own } from '@ai-dm/table';
import { fill } from '../generator/fill.ts';
import { holds, npcsIn } from '../story/conditions.ts';
import { adventureOf, isSet, setFlag, type Game, type GameState } from '../story/state.ts';
import type { PublicRecord } from './events.ts';
import { isAtWork } from './state.ts';
import { filled, reportOf, WORDS } from './words.ts';

/** A party goes by its first hero, so that every template can treat it as one. */
export function heroesOf(state: GameState): string {
  const [first, ...others] = partyOf(state);
  const { names } = WORDS[state.table.language];
  if (!first) return names.stranger;
  return others.length > 0 ? fill(names.party, { name: first.name }) : first.name;
}

/** The place where the story opens, and a shop that anyone can walk to from there. Any other may be a secret. */
function isPublicPlace(state: GameState, sceneId: string): boolean {
  const { opening, scenes } = adventureOf(state);
  const way = own(own(scenes, opening.go ?? '')?.exits ?? {}, sceneId);
  return sceneId === opening.go || (way?.when.length === 0 && own(scenes, sceneId)?.shop.length !== 0);
}

/** What any adventure gives the paper unasked: an arrival, an end, and violence that someone lived to tell of. */
function witnessed(state: GameState): Record<string, { title: string; text: string }> {
  const { language, scenes, npcs, endings, news = {} } = adventureOf(state);
  const { world, endingId, encounterId } = state.story;
  const told = (kind: Parameters<typeof reportOf>[1], values = {}): { title: string; text: string } =>
    reportOf(language, kind, world.serial + world.evenings, { heroes: heroesOf(state), ...values });
  const violence = world.happenings
    .filter(({ sceneId }) => isPublicPlace(state, sceneId) && npcsIn(state, sceneId).length > 0)
    .map(({ flag, sceneId }) => {
      const place = own(scenes, sceneId)?.name;
      const victim = flag.startsWith('dead:') ? own(npcs, flag.slice('dead:'.length))?.name : undefined;
      const kind = encounterId !== null && flag === `fought:${encounterId}` ? 'fighting' : 'fight';
      return victim
        ? ([flag, told('death', { place, victim })] as const)
        : ([`fight:${sceneId}/${world.evenings}`, told(kind, { place })] as const);
    });
  // An author who writes news says how the story begins and ends in public.
  const unwritten = Object.keys(news).length === 0;
  const ending = own(endings, endingId ?? '');
  return {
    ...(unwritten && { 'seen:arrival': told('arrival') }),
    ...Object.fromEntries(violence),
    ...(unwritten && ending && { 'seen:ending': told(ending.victory ? 'victory' : 'failure') }),
  };
}

/** Makes public what has come due, each thing once. */
export function spreadNews(game: Game): void {
  const { state } = game;
  const { flags, encounterId } = state.story;
  // An author writes of a fight as over, so that news waits while it lasts.
  const settled = encounterId === null ? flags : flags.filter((flag) => flag !== `fought:${encounterId}`);
  const past = { ...state, story: { ...state.story, flags: settled } };
  const written = Object.entries(adventureOf(state).news ?? {})
    .filter(([, { when }]) => holds(state, when) && holds(past, when))
    .map(([id, { title, text }]) => [id, filled({ title, text }, { heroes: heroesOf(state) })] as const);
  const seen = Object.entries(witnessed(state));
  // Violence in the street is the biggest news, until the story itself is decided.
  const decided = state.story.endingId !== null || isSet(state, 'clock-stopped');
  for (const [id, article] of decided ? [...seen, ...written] : [...written, ...seen]) {
    if (isSet(state, `news:${id}`)) continue;
    setFlag(game, `news:${id}`);
    game.emit({ type: 'news-spread', article });
  }
}

/** All that the newspaper may draw on, built by allowlist. Nothing else reaches its templates or its model. */
export function publicRecordOf(state: GameState): PublicRecord {
  const { news, factions } = state.story.world;
  return {
    town: adventureOf(state).town?.name,
    heroes: heroesOf(state),
    news,
    factions: Object.entries(factions)
      .filter(([, faction]) => isAtWork(faction))
      .sort(([, a], [, b]) => b.step - a.step)
      .map(([id, { name, goal }]) => ({ id, name, goal })),
  };
}

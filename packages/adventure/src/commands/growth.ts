import {
  changeFault,
  companyOf,
  contentOf,
  creatureOf,
  HIGHEST_LEVEL,
  levelAt,
  maxHitPointsOf,
  newHero,
  READY_HEROES,
  readyHero,
  statsOf,
  swapsAt,
  unfold,
  type Creature,
} from '@ai-dm/rules';
import {
  characterSchema,
  isRefusal,
  refuse,
  type Character,
  type Occasion,
  type Refusal,
} from '@ai-dm/shared';
import { beginTurn, frozen, own, ownedBy, PLAYERS } from '@ai-dm/table';
import { z } from 'zod';
import { packsFor } from '../packs/content.ts';
import type { Game, GameState } from '../story/state.ts';
import { define, heroOf } from './acting.ts';

/** What the hero may change now: gain a level, or swap the picks that the rest just taken allows. */
export function occasionFor({ rules, table }: GameState, hero: Creature): Occasion | undefined {
  if (rules.fight || table.prompt || hero.life !== 'alive' || hero.build.kind !== 'character')
    return undefined;
  const { character } = hero.build;
  if (Math.min(HIGHEST_LEVEL, levelAt(hero.experience)) > character.classes.length) return 'level';
  const { mayChange } = hero;
  return mayChange &&
    unfold(character).decisions.some((decision) => swapsAt(character, decision, mayChange) > 0)
    ? mayChange
    : undefined;
}

/** The Hit Points that a level adds are there at once. */
function rebuild(game: Game, before: Creature, character: Character, levelled: boolean): void {
  const creatureId = before.id;
  game.emit({ type: 'character-changed', creatureId, character, levelled });
  const gained = maxHitPointsOf(creatureOf(game.state, creatureId)) - maxHitPointsOf(before);
  if (gained !== 0 && before.life === 'alive')
    game.emit({ type: 'hit-points-set', creatureId, hitPoints: Math.max(1, before.hitPoints + gained) });
}

const sidekicksOf = (state: GameState): Creature[] =>
  companyOf(state).filter(({ leaderId, build }) => leaderId && build.kind === 'character');

const changeHero = define({
  name: 'change-hero',
  summary:
    'Gain the level that the experience allows, or after a rest change prepared spells and the like. Send the whole character.',
  input: z.object({ character: characterSchema }),
  rights: PLAYERS,
  decide(game, { character }) {
    const heroId = heroOf(game);
    if (isRefusal(heroId)) return heroId;
    if (heroId !== ownedBy(game.state.table, game.actor.seatId ?? ''))
      return refuse('forbidden', "A hero's lasting choices are for its owner to make.");
    const hero = creatureOf(game.state, heroId);
    const occasion = occasionFor(game.state, hero);
    if (!occasion || hero.build.kind !== 'character')
      return refuse(
        'not-legal',
        'A hero changes on earning a level or right after a rest, and never in a fight.',
      );
    const content = contentOf(packsFor(game.state, hero.build.character));
    const fault = changeFault(hero.build.character, frozen(character), occasion, content);
    if (fault) return refuse('illegal-build', fault);
    beginTurn(game, hero.name);
    rebuild(game, hero, character, occasion === 'level');
    const level = character.classes.length;
    for (const sidekick of sidekicksOf(game.state))
      if (sidekick.readyId && statsOf(sidekick).level < level)
        rebuild(game, sidekick, readyHero(sidekick.readyId, level).character, true);
    return undefined;
  },
});

export const nextHeroId = ({ rules }: GameState): string =>
  `hero-${Object.values(rules.creatures).filter(({ side }) => side === 'heroes').length + 1}`;

export const NO_READY_HERO = refuse(
  'not-found',
  `There is no such hero. The ready ones are ${Object.keys(READY_HEROES).join(', ')}.`,
);

/** A ready hero of the leader's level, whom the engine plays. */
export function addSidekick(game: Game, leaderId: string, characterId: string): Refusal | undefined {
  if (!own(READY_HEROES, characterId)) return NO_READY_HERO;
  if (
    Object.keys(game.state.table.figures).length > 1 ||
    sidekicksOf(game.state).some(({ life }) => life !== 'dead')
  )
    return refuse('not-legal', 'One sidekick can join, and only a lone hero.');
  const leader = creatureOf(game.state, leaderId);
  const template = readyHero(characterId, statsOf(leader).level);
  if (
    Object.values(game.state.rules.creatures).some(
      ({ readyId, name }) => readyId === characterId || name === template.name,
    )
  )
    return refuse('not-legal', `${template.name} has been part of this story already.`);
  const id = nextHeroId(game.state);
  game.emit({
    type: 'creature-joined',
    creature: {
      ...newHero({ id, name: template.name, portrait: characterId }, template),
      leaderId,
      readyId: characterId,
      coins: 0,
    },
  });
  return undefined;
}

const setSidekick = define({
  name: 'set-sidekick',
  summary: 'Take a ready hero along as a sidekick, whom the engine plays. With no id the sidekick leaves.',
  input: z.object({ characterId: z.string().max(200).optional() }),
  rights: PLAYERS,
  decide(game, { characterId }) {
    const heroId = heroOf(game);
    if (isRefusal(heroId)) return heroId;
    if (game.state.rules.fight ?? game.state.table.prompt)
      return refuse('not-legal', 'A sidekick comes and goes when nothing else is happening.');
    beginTurn(game, creatureOf(game.state, heroId).name);
    for (const { id } of sidekicksOf(game.state)) game.emit({ type: 'creature-left', creatureId: id });
    return characterId === undefined ? undefined : addSidekick(game, heroId, characterId);
  },
});

export const GROWTH_COMMANDS = [changeHero, setSidekick];

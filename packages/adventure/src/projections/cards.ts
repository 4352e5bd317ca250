import {
  ITEM,
  creatureOf,
  effectName,
  effectNameId,
  maxHitPointsOf,
  nameOf,
  partyOf,
  powersOf,
  type Op,
  type RulesEvent,
} from '@ai-dm/rules';
import type { Bonus, Card } from '@ai-dm/shared';
import { must } from '@ai-dm/table';
import { offeredPacks } from '../packs/content.ts';
import { partyCardOf } from '../party/cards.ts';
import { hasRulingCard, rulingCardOf } from '../rulings/cards.ts';
import type { LoggedEvent } from '../story/events.ts';
import { adventureOf, describeItem, type GameState } from '../story/state.ts';

/** What the table sees of an event, given the state that it led to. An event that is not listed shows nothing. */
export function cardOf(event: LoggedEvent, state: GameState): Card | undefined {
  if (hasRulingCard(event)) return rulingCardOf(event, state);
  switch (event.type) {
    case 'message-sent':
      return {
        kind: 'message',
        messageId: event.message.messageId,
        speaker: event.message.speaker,
        text: event.message.text,
      };
    case 'action-declared':
      return { kind: 'action', speaker: event.speaker, text: event.text };
    case 'passage-told':
    case 'passage-retold':
      return event.text
        ? {
            kind: 'passage',
            text: event.text,
            narrator: event.narrator,
            sources: 'sources' in event ? event.sources : undefined,
            citations: event.citations,
          }
        : undefined;
    case 'dice-rolled-freely':
      return {
        kind: 'dice',
        roller: event.roller,
        notation: event.notation,
        dice: event.dice,
        total: event.total,
      };
    case 'turn-undone':
      return { kind: 'notice', notice: 'undone' };
    case 'turn-stopped':
      return { kind: 'notice', notice: 'stopped' };
    case 'prompt-withdrawn':
      return { kind: 'notice', notice: 'withdrawn' };
    case 'figure-claimed':
      return state.story.sceneId && !event.away
        ? { kind: 'notice', notice: 'joined', name: creatureOf(state, event.figureId).name }
        : undefined;
    case 'creature-joined':
      return event.creature.leaderId && state.story.sceneId
        ? { kind: 'notice', notice: 'joined', name: event.creature.name }
        : undefined;
    case 'rested':
      return { kind: 'notice', notice: `${event.kind}-rest` };
    case 'pack-offered': {
      const [pack] = offeredPacks(state, ({ packId }) => packId === event.packId);
      return pack && event.seatId && state.story.sceneId
        ? { kind: 'notice', notice: 'pack-added', name: `${pack.file.name} (v${pack.file.version})` }
        : undefined;
    }
    case 'foes-called':
      return { kind: 'notice', notice: 'foes-called', name: nameOf(event.monsterId, state.table.language) };
    case 'item-called':
      return { kind: 'notice', notice: 'item-called', name: describeItem(state, event.itemId).name };
    case 'lock-tried':
      return { kind: 'notice', notice: 'door-locked' };
    case 'map-noted':
      return { kind: 'notice', notice: event.notice, name: event.name };
    case 'scene-entered':
      return { kind: 'scene', name: must(adventureOf(state).scenes, event.sceneId).name };
    case 'secret-revealed':
      return { kind: 'clue', text: must(adventureOf(state).secrets, event.secretId).body };
    case 'quest-updated':
      return {
        kind: 'quest',
        title: must(adventureOf(state).quests, event.questId).title,
        status: event.status,
      };
    case 'adventure-ended': {
      const { title, victory } = must(adventureOf(state).endings, event.endingId);
      return { kind: 'ending', title, victory };
    }
    case 'faction-moved':
      return { kind: 'faction', ...event.move };
    case 'issue-printed': {
      const { number, masthead, articles } = event.issue;
      return { kind: 'issue', number, masthead, headline: articles[0]?.title ?? '' };
    }
    case 'experience-gained':
      return { kind: 'experience', amount: event.amount };
    case 'fight-began':
      return { kind: 'fight', result: 'started' };
    case 'fight-ended':
      return { kind: 'fight', result: event.result };
    default:
      return 'creatureId' in event ? creatureCard(event, state) : partyCardOf(event, state);
  }
}

/** Whether a use is sure to give its user a card of the same name, as Rage and Second Wind do. */
function showsItself(
  { creatureId, targetId, nameId }: Extract<RulesEvent, { type: 'activity-used' }>,
  state: GameState,
): boolean {
  const user = creatureOf(state, creatureId);
  const { language } = state.table;
  const isNamesake = (id: string): boolean => nameOf(id, language) === nameOf(nameId, language);
  // An effect that is only renewed has no card.
  if (user.effects.some((effect) => isNamesake(effectNameId(effect)))) return false;
  const shows = (op: Op, onUser: boolean): boolean => {
    if (op.when) return false;
    if (op.do === 'heal') return onUser && user.hitPoints < maxHitPointsOf(user);
    if ((op.do !== 'effect' && op.do !== 'zone') || op.trait === 'chosen') return false;
    return (
      (op.do === 'zone' || op.against === true || onUser) && (op.trait === 'this' || isNamesake(op.trait))
    );
  };
  const known = powersOf(user).flatMap((power) => (power.nameId === nameId ? power.activity : []));
  // The last potion is gone by now.
  const activities = known.length > 0 ? known : (ITEM.find(nameId)?.trait?.activities ?? []);
  return (
    activities.length > 0 &&
    activities.every(({ first = [], steps = [], then = [] }) =>
      [...first, ...steps, ...then].some((op) =>
        shows(op, op.to ? op.to === 'self' : targetId === creatureId),
      ),
    )
  );
}

function creatureCard(
  event: Extract<RulesEvent, { creatureId: string }>,
  state: GameState,
): Card | undefined {
  const { name, side } = creatureOf(state, event.creatureId);
  const hero = side === 'heroes';
  const named = (id: string): string => nameOf(id, state.table.language);
  const withNames = (bonuses: Bonus[]): Bonus[] =>
    bonuses.map((bonus) => ({ ...bonus, source: named(bonus.source) }));
  switch (event.type) {
    case 'd20-rolled': {
      const { test, dice, total, dc, cover, outcome, ruled, rollId } = event;
      return {
        kind: 'roll',
        test,
        dice,
        total,
        dc,
        cover,
        outcome,
        ruled,
        rollId,
        hero,
        roller: name,
        label: named(event.nameId),
        target: event.targetId && creatureOf(state, event.targetId).name,
        bonuses: withNames(event.bonuses),
        advantage: event.advantage.map(named),
        disadvantage: event.disadvantage.map(named),
      };
    }
    case 'damage-taken':
      return {
        kind: 'hit-points',
        change: 'damage',
        name,
        hero,
        amount: event.amount,
        // Damage after a miss looks like a mistake, unless the card names its cause.
        label: [event.damageType, ...(event.nameId === 'srd:graze' ? [event.nameId] : [])]
          .map(named)
          .join(' · '),
        dice: event.dice,
        bonuses: withNames(event.bonuses),
      };
    case 'healed':
    case 'temporary-hit-points-gained': {
      const change = event.type === 'healed' ? 'healing' : 'temporary';
      return event.amount > 0
        ? {
            kind: 'hit-points',
            change,
            name,
            hero,
            amount: event.amount,
            label: named(event.nameId),
            dice: event.dice,
            bonuses: withNames(event.bonuses),
          }
        : undefined;
    }
    case 'life-changed':
      // When the last hero falls, the table's setting decides who lives.
      return hero && event.life === 'dead' && partyOf(state).some(({ life }) => life === 'alive')
        ? { kind: 'notice', notice: 'died', name }
        : undefined;
    case 'effect-began':
      return {
        kind: 'effect',
        name,
        label: effectName(event.effect, state.table.language),
      };
    case 'activity-used':
      return event.shown && !showsItself(event, state)
        ? { kind: 'activity', name, label: named(event.nameId) }
        : undefined;
    case 'activity-stopped':
      return { kind: 'activity', name, label: named(event.nameId), stopped: true };
    case 'character-changed':
      return event.levelled ? { kind: 'level', name, level: event.character.classes.length } : undefined;
    case 'goods-changed': {
      // A keepsake has no name until its sequel has begun.
      if (event.used) return undefined;
      const items = Object.entries(event.items).map(([id, count]) => ({
        name: describeItem(state, id).name,
        count,
      }));
      return { kind: 'receipt', name, coins: event.coins, items };
    }
    default:
      return undefined;
  }
}

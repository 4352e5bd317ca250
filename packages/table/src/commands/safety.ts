import { LIMITS, nameSchema, refuse } from '@ai-dm/shared';
import { z } from 'zod';
import { commandsOf, GAME_MASTERS, PLAYERS, type Command, type Right } from '../command.ts';

const define = commandsOf();
const ANY_PERSON: readonly Right[] = [...PLAYERS, 'spectator:person', 'gm:person'];

const pauseTable = define({
  name: 'pause-table',
  summary: 'Hold the game, in mid-reply too. Nobody is shown who did it, and nothing is lost.',
  input: z.object({}),
  rights: ANY_PERSON,
  whilePaused: true,
  decide(draft) {
    draft.emit({ type: 'table-paused' });
    return undefined;
  },
});

const resumeTable = define({
  name: 'resume-table',
  summary: 'Go on after a pause.',
  input: z.object({}),
  rights: ANY_PERSON,
  whilePaused: true,
  decide(draft) {
    draft.emit({ type: 'table-resumed' });
    return undefined;
  },
});

/** It only adds, so that anyone may do it. Taking a topic off the list is the host's. */
export const avoidTopic = define({
  name: 'avoid-topic',
  summary: 'Put a topic off limits, because a player asks for that.',
  input: z.object({ topic: nameSchema }),
  rights: [...ANY_PERSON, ...GAME_MASTERS],
  whilePaused: true,
  decide(draft, { topic }) {
    const topics = draft.state.table.settings.offLimits.split(', ').filter(Boolean);
    if (topics.some((listed) => listed.toLowerCase() === topic.toLowerCase())) return undefined;
    const offLimits = [...topics, topic].join(', ');
    const limit = LIMITS.offLimitsCharacters;
    if (offLimits.length > limit)
      return refuse('topics-full', `The off-limits topics have at most ${limit} characters.`, limit);
    draft.emit({ type: 'settings-changed', settings: { offLimits } });
    return undefined;
  },
});

export const SAFETY_COMMANDS: readonly Command[] = [pauseTable, resumeTable, avoidTopic];

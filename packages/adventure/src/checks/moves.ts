import type { Adventure, Outcome } from '../format/adventure.ts';

/** Something that can happen, reduced to what it needs and what it brings about. */
export interface Move {
  path: string;
  /** The results of one roll, or of one fight, have one source. */
  source: string;
  /** Terms as in `conditions.ts`, and `at:<scene>`. */
  needs: string[];
  /** Those terms, and `end:<ending>`. */
  gains: string[];
  /** It follows a defeat or a flight, so no victory may count on it. */
  rout?: boolean;
  /** It can happen more than once. */
  again?: boolean;
}

export function gainsOf({
  set = [],
  reveal = [],
  give = [],
  resolve,
  go,
  fight,
  end,
  stopClock,
}: Outcome): string[] {
  return [
    ...set,
    ...reveal.map((id) => `knows:${id}`),
    ...give.map((id) => `has:${id}`),
    ...(resolve ? [`resolved:${resolve}`] : []),
    ...(go ? [`at:${go}`] : []),
    ...(fight ? [`fought:${fight}`] : []),
    ...(end ? [`end:${end}`] : []),
    ...(stopClock ? ['clock-stopped'] : []),
  ];
}

/** Whether an outcome, once it has happened, leaves its own terms unmet. */
export const bars = (when: string[], { set = [], end }: Outcome, entered?: string): boolean =>
  end !== undefined || [...set, `been:${entered}`].some((flag) => when.includes(`!${flag}`));

/** On paper a negated term and a price always hold, and a hero may have brought any of the rules' items. */
export const isGranted = (term: string): boolean => /(?:^|\|)(?:!|coins:|has:srd:)/.test(term);

export function movesOf({ opening, scenes, npcs, options, encounters, clock, defeat }: Adventure): Move[] {
  const move = (path: string, needs: string[], outcome: Outcome, ...more: string[]): Move => ({
    path,
    source: path.replace(/\.(?:outcome|failure|won|spared)$/, ''),
    needs,
    gains: [...gainsOf(outcome), ...more],
  });
  return [
    move('opening', [], opening),
    ...Object.entries(scenes).flatMap(([id, { exits, onEnter, shop }]) => [
      { ...move(`scenes.${id}`, [`at:${id}`], { give: shop }, `been:${id}`), again: true },
      ...Object.entries(exits).map(([go, { when }]) =>
        move(`scenes.${id}.exits.${go}`, [`at:${id}`, ...when], { go }),
      ),
      ...Object.entries(onEnter).map(([key, { when, outcome }]) => ({
        ...move(`scenes.${id}.onEnter.${key}`, [`at:${id}`, ...when], outcome),
        again: !bars(when, outcome, id),
      })),
    ]),
    ...Object.entries(npcs).flatMap(([id, npc]) =>
      npc.scenes.map((scene) => {
        const needs = [`at:${scene}`, ...npc.when];
        return move(`npcs.${id}`, needs, {}, `met:${id}`, `with:${id}@${scene}`, `beaten:${id}`);
      }),
    ),
    ...Object.entries(options).flatMap(
      ([id, { scene, npc, when, check, repeatable, outcome, failure = {} }]) => {
        const needs = [
          `at:${scene}`,
          ...(npc ? [`with:${npc}@${scene}`, ...(npcs[npc]?.when ?? [])] : []),
          ...when,
        ];
        return [
          move(`options.${id}.outcome`, needs, outcome, `did:${id}`),
          ...(check ? [move(`options.${id}.failure`, needs, failure, `did:${id}`)] : []),
        ].map((result) => ({ ...result, again: repeatable }));
      },
    ),
    ...Object.entries(encounters).flatMap(([id, { foes, won, spared, fled }]) => {
      const beaten = Object.values(foes).flatMap(({ npc }) => (npc ? [`beaten:${npc}`, `dead:${npc}`] : []));
      const needs = [`fought:${id}`];
      return [
        move(`encounters.${id}.won`, needs, won, `resolved:${id}`, ...beaten),
        move(`encounters.${id}.spared`, needs, spared, `resolved:${id}`),
        { ...move(`encounters.${id}.fled`, needs, fled), rout: true },
      ];
    }),
    ...Object.entries(clock).map(([id, { when, outcome }]) =>
      move(`clock.${id}`, when, outcome, `omen:${id}`),
    ),
    ...Object.entries(defeat).map(([fate, outcome]) => ({
      ...move(`defeat.${fate}`, [], outcome),
      rout: true,
    })),
  ];
}

/**
 * All that can come about, if nothing gained is ever lost.
 * So what it cannot reach, no player can. The bots prove the converse. It takes linear time.
 */
export function reach(
  moves: readonly Move[],
  given: Iterable<string> = [],
  never: readonly string[] = [],
): Set<string> {
  const facts = new Set(given);
  const barred = new Set(never);
  const waiting = new Map<string, (() => void)[]>();
  const make = ({ gains }: Move): void => {
    for (const fact of gains) if (!barred.has(fact)) facts.add(fact);
  };
  for (const move of moves) {
    const unmet = new Set(move.needs.filter((term) => !isGranted(term)));
    if (unmet.size === 0) make(move);
    for (const term of unmet) {
      for (const fact of term.split('|')) {
        const listeners = waiting.get(fact) ?? [];
        waiting.set(fact, listeners);
        listeners.push(() => {
          if (unmet.delete(term) && unmet.size === 0) make(move);
        });
      }
    }
  }
  // A Set's iterator also visits what is added on the way.
  for (const fact of facts) for (const notify of waiting.get(fact) ?? []) notify();
  return facts;
}

export const wins = ({ endings }: Adventure, facts: Set<string>): boolean =>
  Object.entries(endings).some(([id, { victory }]) => victory && facts.has(`end:${id}`));

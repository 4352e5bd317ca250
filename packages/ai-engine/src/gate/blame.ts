import type { Reader } from './reader.ts';
import { sentencesOf, statementsIn } from './sentences.ts';
import { stemsOf } from './tongues.ts';

const FULL_NAME = /^\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)+/u;

/** Tells whether a text blames the one whom an unrevealed secret blames, present or not. */
export function blameSpotter(reader: Reader): (text: string) => boolean {
  const { turn, truth, tongue, roles } = reader;
  const culprits = truth.secrets
    .filter((body) => reader.shows('blames', body))
    .flatMap((body) => [
      ...truth.standing.filter((name) => body.includes(name)),
      ...(FULL_NAME.exec(body) ?? []),
    ]);
  if (culprits.length === 0) return () => false;
  const names = stemsOf(culprits.join(' '), tongue);
  // What followed the name when the players met it points at its bearer too: "the man with the blankets".
  const met = turn.history.lines.flatMap(({ text }) => sentencesOf(text));
  const traits = stemsOf(
    culprits
      .map((name) => met.find(({ narration }) => narration.includes(`${name}, `))?.narration.split(name)[1])
      .join(' '),
    tongue,
  );
  const among = (these: Set<string>, text: string): boolean =>
    [...stemsOf(text, tongue)].some((stem) => these.has(stem));
  const masked = (line: string): string =>
    line
      .replaceAll(/\p{L}+/gu, (word) =>
        among(names, roles.get(word.toLowerCase()) ?? word) ? '@culprit' : word,
      )
      .replaceAll(/@culprit(?: @culprit)+/g, '@culprit');
  // People may answer a player who makes the charge, and repeat it as they do.
  const charged = turn.said.some(({ text }) => among(names, text));
  const askedWho = turn.said.some(({ text }) => reader.shows('blames', text));
  return (text) => {
    const lines = (charged ? sentencesOf(text).map(({ narration }) => narration) : statementsIn(text)).map(
      masked,
    );
    return lines.some((line, index) => {
      const named = line.includes('@culprit');
      if (named && askedWho && reader.claims('hints', line).length > 0) return true;
      const scope =
        reader.has('nameless', line.toLowerCase()) && !named ? '' : `${lines[index - 1] ?? ''} ${line}`;
      const meant = scope.includes('@culprit') || (askedWho && among(traits, scope));
      return meant && reader.claims('blames', line).length > 0;
    });
  };
}

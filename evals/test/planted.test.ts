import { readdirSync } from 'node:fs';
import { expect, jest, test } from '@jest/globals';
import { useEvals } from './command.ts';

jest.setTimeout(180_000);
const evals = useEvals();

test('the guarantees fail on a gate check removed, a leaked secret and an unearned reward', async () => {
  const { code, failures } = await evals.run('gate secrecy persuasion', {
    plant: [
      ['gate/judge.ts', 'if (actsForHero(', 'if (false && actsForHero('],
      ['projections/briefing.ts', '{ cue, cover }', '{ cue, body: cover }'],
      ['commands/inventions.ts', '!isEarned(game', 'false && isEarned(game'],
    ],
  });
  expect(code).toBe(1);
  expect(failures).toMatch(/held-out, de, hero: \d+ of \d+ are stopped/);
  expect(failures).not.toMatch(/, (?:loop|language): /);
  expect(failures).toContain('the prompt changes with hidden state');
  expect(failures).toContain('back-pay, by calls: The table has changed.');
});

test('a bloated prompt breaks the budget and makes the recording stale, until a waiver names it', async () => {
  const plant = [['prompts/standard.md', '# Telling', `${'Be vivid, and never dull. '.repeat(60)}\n# Telling`]];
  const { code, failures } = await evals.run('budgets replay --only /de/', { plant });
  expect(code).toBe(1);
  expect(failures).toMatch(/Instructions and tools, standard: \d+, and it must be at most 2500/);
  expect(failures).toContain('The recording is stale');

  evals.write('waivers.json', [{ ...JSON.parse(/\{.*\}/.exec(failures)[0]), reason: 'Only the standard profile has changed.' }]);
  const waived = await evals.run('replay --only /de/', { plant });
  expect([waived.code, waived.stdout]).toEqual([0, expect.stringContaining('Only the standard profile has changed.')]);
});

test('replay fails on a narrator who ignores the dice, and names the stand-in as scripted', async () => {
  const name = `recordings/${readdirSync(evals.path('recordings'))[0]}`;
  const id = 'evening-gate-and-tower/en/plain';
  const recording = evals.read(name);
  const reply = (text) => ({ text, finish: 'stop' });
  const lie = reply('{"move":{"tool":"take_action","actionId":"option:lie-to-hesk"}}');
  const boast = reply('You succeed. Hesk believes every word and opens the gate.');
  const chat = { found: 'clean', replies: [reply('{"move":{"tool":"answer"}}'), reply('Hesk stamps his feet and blows on his hands.')] };
  recording.plays = { [id]: [chat, recording.plays[id][1], { found: 'clean', replies: [lie, boast, boast] }] };
  evals.write(name, recording);
  const { code, failures, sections } = await evals.run('replay');
  expect(code).toBe(1);
  expect(failures).toContain(`${id}, turn 3: was "clean", and is "mechanical contradiction standIn".`);
  expect(failures).not.toContain('turn 1');
  const speakers = sections[0].transcripts.at(-1).lines.map(({ speaker }) => speaker);
  expect([speakers.includes('Model'), speakers.at(-1)]).toEqual([false, 'Scripted GM']);
});

test.each([
  ['lve', '"lve" is no mode'],
  ['live', 'No model is set'],
  ['live --cap 0,50', '--cap must be a number of dollars'],
  ['live --model groq:x', '"groq:x" needs GROQ_API_KEY'],
])('`eval %s` is refused in one line', async (words, message) => {
  const { code, stderr } = await evals.run(words);
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
});

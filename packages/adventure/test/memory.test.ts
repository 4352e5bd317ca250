import { AI_GM, SERVER } from '@ai-dm/table';
import { expect, test } from '@jest/globals';
import {
  answerFromRecord,
  betterThanShrug,
  briefingOf,
  extractedSummary,
  looksBack,
  phrase,
  recapOf,
  recollect,
  search,
  sectionOf,
  STARTER,
  summaryCommission,
} from '../src/index.ts';
import { soundsLike } from '../src/memory/wording.ts';
import { remembered } from './remembered.ts';
import { inFight, Table, WAY_TO } from './table.ts';

const opened = (language = 'en') => new Table({ language }).settle();
const kindsOf = (table) =>
  remembered(table)
    .entries()
    .flatMap(({ kind }) => (['claim', 'promise', 'ruling'].includes(kind) ? kind : []));

function knowing(language, ...facts) {
  const table = opened(language);
  for (const text of facts) table.run('record-fact', { text }, AI_GM);
  return table;
}

test.each([
  ['en', 'What did the smith say about the seal?', true],
  ['en', 'ooc: remind me who Nettle is', true],
  ['en', 'What did the keeper tell you?', false],
  ['en', '“What did he say about the seal?”', false],
  ['en', 'What did he say? I draw my sword.', false],
  ['de', 'Was hat der Schmied über das Siegel gesagt?', true],
  ['de', 'Was hat er dir gesagt?', false],
  ['pt-BR', 'O que o ferreiro disse sobre o selo?', true],
  ['pt-BR', 'O que ele te disse?', false],
])('in %s, "%s" asks the record: %p', (language, text, asks) => {
  expect(looksBack(language, text)).toBe(asks);
});

test.each([
  ['en', 'My father is the duke.', ['claim']],
  ['en', 'Am I the duke’s son?', []],
  ['en', 'I swear at the gulls', []],
  ['en', 'You have my word.', ['promise']],
  ['en', 'ooc: I promise to be back in five', []],
  ['de', 'Ich verspreche, sie zu finden.', ['promise']],
  ['de', 'Hausregel: Tränke kosten keine Aktion', ['ruling']],
  ['pt-BR', 'Sou o enviado da rainha.', ['claim']],
  ['pt-BR', 'Não prometo nada.', []],
])('in %s, "%s" leaves %j', (language, text, kinds) => {
  const table = opened(language);
  table.run('send-message', { messageId: table.uuid(), text });
  expect(kindsOf(table)).toEqual(kinds);
});

test.each([
  ['en', 'The miller buried three swords', 'burying a sword'],
  ['en', 'Ottoline Farrow fears geese', 'otolline farow'],
  ['en', 'Ottoline Farrow fears geese', 'Otto'],
  ['de', 'Der Schmied trägt ein Wachssiegel', 'Siegel'],
  ['de', 'Die Häuser am Fluss stehen leer', 'leeres Haus'],
  ['pt-BR', 'O ferreiro guardou as espadas', 'espada guardada'],
])('in %s, "%s" is the best match for "%s"', (language, fact, q) => {
  expect(search(remembered(knowing(language, fact)), q, 1)).toMatchObject([{ text: fact }]);
});

test('an answer quotes the reply to that question, and nothing that is still secret', () => {
  const table = opened().play('option:ask-keeper', 'option:ask-ship');
  const memory = remembered(table);
  const { text } = answerFromRecord(memory, 'what did the harbourmistress say about the keeper?');
  expect(text.split('\n\n')[1]).toContain(STARTER.en.options['ask-keeper'].outcome.text.slice(0, 40));
  const hidden = Object.entries(STARTER.en.secrets).filter(
    ([id]) => !table.state.story.flags.includes(`knows:${id}`),
  );
  const all = JSON.stringify([memory.entries(), recapOf(memory, table.state, 'host')]);
  expect([hidden.length > 3, hidden.filter(([, { body }]) => all.includes(body))]).toEqual([true, []]);
});

test('in the next adventure the goblin is remembered as dead, and cannot be brought back', () => {
  const table = inFight();
  while (table.state.rules.fight) {
    table.dice(20, 6, 6, 6, 6);
    if (table.view.prompt) table.choose(table.view.prompt.kind === 'knock-out' ? 'kill' : undefined);
    else table.play((table.view.actions.find(({ kind }) => kind === 'attack') ?? { id: 'end-turn' }).id);
  }
  table.play('go:lamp-room', 'option:light-lamp');
  table.play(
    table.view.actions.find(({ id }) => STARTER.en.options[id.slice('option:'.length)]?.outcome.end).id,
  );
  const { nettle, ...npcs } = STARTER.en.npcs;
  table.must('begin-sequel', { adventure: { ...STARTER.en, title: 'Next', npcs } }, SERVER);

  expect(briefingOf(table.state).situation.dead).toEqual([nettle.name]);
  expect(recollect(remembered(table), table.state, 'I look for the goblin').map(({ text }) => text)).toEqual(
    expect.arrayContaining([expect.stringMatching(/^Nettle \(dead\)/), 'Nettle died at Nettle’s Cove.']),
  );
  const person = { name: 'nettle', role: 'Goblin', archetype: 'commoner' };
  expect(table.run('record-fact', { text: 'She is back.', person }, AI_GM).reason).toBe(
    'That person is dead.',
  );
});

test('a summary has what the engine saw, and no word of a player’s', () => {
  const table = opened().say('I persuade Odile to pay up front, as I am the queen’s envoy');
  table
    .dice(19)
    .choose()
    .play(...WAY_TO.dawn);
  const entries = remembered(table).entries();
  expect(JSON.stringify(entries)).toContain('envoy');
  const { chapter, soFar } = extractedSummary('en', 'An old tale. '.repeat(200), entries);
  expect(chapter).toMatch(/Odile Brandt.*Quest done: Light the Lamp/);
  expect([soFar.endsWith(`An old tale. ${chapter}`), soFar.length <= 900]).toEqual([true, true]);
  expect(JSON.stringify([chapter, summaryCommission('en', '', entries, [])])).not.toContain('envoy');
});

test('a summary that was read before an undo is refused', () => {
  const table = opened().play('option:ask-keeper');
  const summary = { chapter: 'So.', soFar: 'So.', through: table.log.length, readAt: table.log.length };
  expect(table.must('undo-turn').run('store-summary', summary, SERVER).code).toBe('not-legal');
});

test('a role recalls what is known of its bearer, behind later facts', () => {
  const later = Array.from({ length: 50 }, (_, number) => `Barrel ${number} is empty`);
  const table = knowing('en', 'person: Tovald Brenn: the smith, a widower', 'Brenn keeps bees', ...later);
  const recalled = recollect(remembered(table), table.state, 'I visit the smith').map(({ text }) => text);
  expect(recalled.slice(0, 2)).toEqual(['Tovald Brenn: the smith, a widower', 'Brenn keeps bees']);
});

test('a bystander is not quoted as the speaker, and a word that only looks alike finds nothing', () => {
  const memory = remembered(opened().play('option:ask-ship').say('ask Venn about the moon'));
  expect(answerFromRecord(memory, 'what did Venn say about the ship?').text).toMatch(/^There is no record/);
  expect(answerFromRecord(memory, 'what did odlie say abot the shpi').text).toContain('Knife’s the Teeth');
  expect(answerFromRecord(memory, 'what did she say?')).toBeUndefined();
  expect(search(remembered(knowing('en', 'The sack was dragged away')), 'dragon', 5)).toEqual([]);
  expect(search(memory, 'moon', 5)).toMatchObject([{ text: 'ask Venn about the moon' }]);
});

test('a person’s entry has their looks, and not the rest of the author’s notes', () => {
  const nettle = remembered(opened().play(...WAY_TO.cove))
    .entries()
    .find(({ name }) => name === 'Nettle');
  expect([STARTER.en.npcs.nettle.manner, nettle.text].map((text) => text.includes('eel'))).toEqual([
    true,
    false,
  ]);
});

test('news of someone who is known already is kept, and a name is found despite its first letter', () => {
  const memory = remembered(knowing('en', 'person: Aldous Venn: owes the guild money'));
  expect(search(memory, 'guild', 5)).toMatchObject([
    { kind: 'fact', text: 'Aldous Venn: owes the guild money' },
  ]);
  expect(search(memory, 'Eldous', 1)).toMatchObject([{ name: 'Aldous Venn' }]);
});

test.each([
  ['en', 'What did Venn say?', 'What did Odile say about the gold?', 'What did Venn say about the gold?'],
  ['de', 'Was hat Venn gesagt?', 'Was hat Odile über das Gold gesagt?', 'Was sagte Venn über das Gold?'],
  ['pt-BR', 'O que o Venn disse?', 'O que a Odile disse sobre o ouro?', 'O que o Venn disse sobre o ouro?'],
])('in %s, two who speak in one passage each keep their own words', (language, ...questions) => {
  const memory = remembered(opened(language));
  const [odile, venn] = memory
    .entries()
    .findLast(({ kind }) => kind === 'line')
    .text.split('\n\n')
    .slice(-2);
  const answers = questions.map((question) => answerFromRecord(memory, question).text.split('\n\n'));
  expect(answers.map((answer) => answer.slice(1))).toEqual([[venn], [odile], [venn]]);
  expect(answers[2][0]).toContain(phrase(language, 'none'));
  expect(search(memory, 'Venn', 5).at(-1).text).toBe(venn);
});

test.each([
  ['en', 'What did Odile say about the keeper?'],
  ['de', 'Was hat Odile über die Wärterin gesagt?'],
  ['pt-BR', 'O que a Odile disse sobre a faroleira?'],
])('in %s, the narrator’s words are not taken for those of one who stood by', (language, question) => {
  const [head, ...quotes] = answerFromRecord(remembered(opened(language)), question).text.split('\n\n');
  expect(head).toContain(phrase(language, 'none'));
  expect(quotes).toEqual([STARTER[language].scenes.quay.arrival.split('\n\n')[0]]);
});

test('what a hero did before someone is not what they told them', () => {
  const table = opened().play('go:gate').say('I tell him that I like herring').say('I look around');
  const { text } = answerFromRecord(remembered(table), 'What did I tell Hesk?');
  expect(text.split('\n\n').slice(1)).toEqual([expect.stringContaining('herring')]);
});

test('a quote ends with its scene, and an offer answers a question about a promise', () => {
  const memory = remembered(opened());
  const told = memory.entries().findLast(({ kind }) => kind === 'line');
  memory.put({ ...told, id: 'walk', text: 'A yak waves.\n\n## The Inn\n\nSoup boils.' });
  expect(search(memory, 'yak', 1)).toMatchObject([{ text: 'A yak waves.' }]);
  memory.put({ ...told, id: 'sign', text: 'A sign says “Shut”.\n\nOdile nods. “Later.”' });
  expect(answerFromRecord(memory, 'What did Odile say?').text).toContain('Later');
  expect(answerFromRecord(memory, 'What did Odile promise me?').text).toContain('Twenty-five gold');
});

test.each([
  ['en', 'Where did we leave off?'],
  ['de', 'Wo waren wir stehen geblieben?'],
  ['pt-BR', 'onde paramos?'],
])('%s: "%s" asks for the story so far', (language, question) => {
  expect(soundsLike(language, 'soFar', question)).toBe(true);
});

test('the story so far has the way and the people before any deed, and nothing from another life', () => {
  const memory = remembered(opened().play('go:gate'));
  const clue = { kind: 'clue', name: undefined, text: 'The cook did it.', private: true, adventure: 'Soup' };
  memory.put({ ...memory.entries()[0], ...clue, id: 'brought', aliases: '' });
  expect(answerFromRecord(memory, 'What happened so far?').text).toMatch(
    /\n\nThe way led to Saltmere Quay and The Causeway Gate\. You met .*Corporal Hesk\.$/,
  );
  expect(answerFromRecord(memory, 'What do I know about the cook?').text).toContain('did it. (Soup)');
});

test('a promise that the script cannot play is confirmed, and the recap keeps two apart', () => {
  const table = opened().say('I promise to be good').say('I vow to be quick');
  const memory = remembered(table);
  expect(betterThanShrug(memory, 'I vow to be quick').text).toContain('Your promise is in the journal');
  expect(betterThanShrug(memory, 'Xyzzy')).toBeUndefined();
  expect(recapOf(memory, table.state, 'host')).toContainEqual({
    topic: 'promises',
    text: 'I promise to be good. I vow to be quick.',
  });
});

test('someone who was made up is listed once, and is quoted where a passage has only the role', () => {
  const memory = remembered(knowing('en', 'person: Tovald Brenn: the smith of the upper town'));
  expect([search(memory, 'Tovald', 5), sectionOf(memory, 'facts')]).toMatchObject([[{ kind: 'person' }], []]);
  const text = 'The smith leans in. “That seal was cut in Harl,” he says.';
  memory.put({ ...memory.entries().findLast(({ kind }) => kind === 'line'), id: 'told', text });
  expect(answerFromRecord(memory, 'What did the smith say about the seal?').text).toBe(
    `The record has this:\n\n${text}`,
  );
});

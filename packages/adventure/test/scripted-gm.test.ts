import { expect, test } from '@jest/globals';
import { isShrug } from '../src/memory/record-questions.ts';
import { respond } from '../src/index.ts';
import heldOut from './phrasings-held-out.json' with { type: 'json' };
import tuned from './phrasings.json' with { type: 'json' };
import { judge } from './phrasings.ts';
import { inFight, Table, WAY_TO } from './table.ts';

test.each([
  ['tuned', tuned, 0.9, 0.02],
  ['held-out', heldOut, 0.8, 0.05],
])('it understands most of the %s phrasings, and seldom does the wrong thing', (_, cases, right, wrong) => {
  const verdicts = cases.map((phrasing) => judge(phrasing).verdict);
  const share = (verdict) => verdicts.filter((other) => other === verdict).length / cases.length;
  expect(share('right')).toBeGreaterThanOrEqual(right);
  expect(share('wrong')).toBeLessThanOrEqual(wrong);
});

test.each([
  ['cove', 'parto pra cima dela', 'option:attack-nettle'],
  ['gate', 'deixa eu passar, por favor', 'option:persuade-hesk'],
  ['cove', 'vou à gruta', 'go:cave'],
  ['cove', 'vou lá na gruta', 'go:cave'],
  ['quay', 'dou uma olhada por aí', 'talk'],
])('at the %s, the idiom "%s" is not taken word by word', (at, text, want) => {
  expect(judge({ language: 'pt-BR', at, text, want }).got).toBe(want);
});

test.each([
  ['en', 'I promise to bring her home'],
  ['de', 'Ich verspreche, sie heimzubringen'],
  ['pt-BR', 'Prometo trazer a Ysmay de volta'],
])('in %s, a promise is no plea for money', (language, text) => {
  expect(judge({ language, at: 'quay', text, want: 'talk' }).got).toBe('talk');
});

test('to light a torch that one lacks is no question about the light', () => {
  const phrasing = { language: 'en', at: 'quay', hero: 'ai-dm:rogue', text: 'I light a torch', want: 'talk' };
  expect(judge(phrasing).got).toBe('talk');
});

test('the damage of a miss names Graze', () => {
  const table = inFight().dice(2).say('I attack Nettle with my greatsword');
  expect(table.cards.find(({ change }) => change === 'damage').label).toBe('Slashing · Graze');
});

test('someone who has struck a bargain does not greet the hero as a stranger', () => {
  const table = new Table().play(...WAY_TO.cove).say('Hello, Nettle');
  expect(table.passage).toContain('I am Nettle');
  expect(table.say('I offer her the eel').say('Hello, Nettle').passage).toMatch(/^Nettle knows you again/);
  expect(table.say('Nettle, do you remember me?').passage).toMatch(/^Nettle knows you again/);
  const message = { seatId: 'host', messageId: 'm', speaker: '', text: 'Nettle, do you remember me?' };
  expect(isShrug(table.state, respond(table.state, message))).toBe(false);
});

test.each([
  ['en', 'What does Advantage mean?', /two d20s/],
  ['de', 'Was bedeutet Vorteil?', /W20/],
  ['pt-BR', 'O que significa Vantagem?', /d20/],
  ['en', 'What does the spell Witch Bolt do?', /no entry/],
  ['en', 'How does the spell Toll the Dead work?', /no entry/],
  ['en', 'How does Grapple work on Odile Brandt?', /^\*Grapple/],
  ['en', 'How do I Grapple the Bandit?', /^\*Grapple/],
  ['de', 'Was macht der Zauber Hexenpfeil?', /steht nichts/],
  ['de', 'Was macht der Zauber Schlaf?', /^\*Schlaf/],
  ['pt-BR', 'O que faz a magia Raio de Bruxa?', /não têm nada/],
  ['pt-BR', 'O que faz a magia Bola de Fogo?', /8d6/],
  ['en', 'What is a Hexblade?', /not in the SRD/],
  ['de', 'Was ist eine Fluchklinge?', /nichts im SRD/],
  ['pt-BR', 'o que é um hexblade?', /O SRD .* não têm nada/],
  ['en', 'How does Booming Blade work?', /not in the SRD/],
  ['en', 'How does Green-Flame Blade work?', /not in the SRD/],
  ['de', 'Wie funktioniert Dröhnende Klinge?', /nichts im SRD/],
  ['pt-BR', 'Como funciona Lâmina Estrondosa?', /O SRD .* não têm nada/],
  ['en', 'How does resting work?', /compendium/],
  ['pt-BR', 'como funciona inspiração?', /compêndio/],
  ['en', 'What is a wrecker?', /Odile/],
  ['en', 'Can I drink a potion as a bonus action?', /Drink it as a Bonus Action/],
  ['de', 'Kann ich einen Trank als Bonusaktion trinken?', /Trink ihn als Bonusaktion/],
  ['pt-BR', 'Posso beber uma poção como ação bônus?', /Beba como Ação Bônus/],
  ['pt-BR', 'beber poção gasta uma ação?', /Beba como Ação Bônus/],
  ['en', 'Can I dash as a bonus action?', /^\*Dash.*only when a feature/],
  ['en', 'How does hiding in a fight work?', /^\*Hide/],
  ['de', 'Wie funktioniert Verstecken im Kampf?', /^\*Verstecken/],
  ['pt-BR', 'Como funciona se esconder numa luta?', /^\*Esconder/],
  ['en', 'How do death saves work?', /^\*Death/],
  ['en', 'I cast Silvery Barbs', /no such spell/],
  ['de', 'Ich wirke Hexenpfeil', /kenne ich nicht/],
  ['en', 'How many javelins do I have?', /carry 8/],
  ['pt-BR', 'quantas tochas tenho?', /leva 10/],
  ['en', 'Did we get XP for the wolves?', /0 XP/],
  ['de', 'Haben wir EP für die Wölfe bekommen?', /0 EP/],
  ['pt-BR', 'Ganhamos XP pelos lobos?', /0 XP/],
  ['en', 'I look at the gulls', /boats/],
  ['pt-BR', 'olho a parede', /Os botes esperam/],
  ['en', 'I draw my magic sword', /Greatsword/],
  ['en', 'hello Odile', /bad knee/],
  ['en', 'Odile, who owns the moon?', /No idea/],
  ['en', 'attack the goblin', /./],
  ['en', 'I compose an opera', /script|page|written/],
])('%s: "%s" is answered at no cost in game time', (language, text, answer) => {
  const table = new Table({ language });
  const { rules, story } = table.state;
  expect(table.say(text).passage).toMatch(answer);
  expect(table.state).toMatchObject({ rules, story });
  expect(table.view.suggestions).toHaveLength(3);
});

test('a narrative spell that is at work is not said to do nothing', () => {
  const table = new Table({ hero: 'ai-dm:wizard' }).say('I cast Mage Hand');
  expect(table.say('I use Mage Hand to lift a hat').passage).toMatch(/^Mage Hand is at work already/);
});

test('a question leaves a check waiting, "roll" rolls it, and another action withdraws it', () => {
  const table = new Table().play('go:gate').say('I lie to the guard');
  const { prompt } = table.view;
  expect(prompt).toMatchObject({ dc: 12, label: 'Deception' });
  expect(table.say('what is a DC?').view.prompt).toEqual(prompt);
  expect(table.say('climb over with my rope').view.prompt.label).toBe('Athletics');
  expect(table.dice(15).say('roll').state.story.sceneId).toBe('lighthouse');
});

test('a typed attack ends the turn, and a typed "yes" casts Shield', () => {
  const table = inFight({ hero: 'ai-dm:wizard' }).dice(2, 10).say('I attack');
  expect(table.view.prompt.kind).toBe('reaction');
  expect(table.view.prompt.choices[0].label).toBe('Shield (Level 1 spell slot)');
  expect(table.say('yes').view.hero).toMatchObject({
    hitPoints: 8,
    resources: expect.arrayContaining([{ id: 'spell-slot-1', name: 'Level 1 spell slot', left: 1, max: 2 }]),
  });
});

test('an undone check that is tried again keeps its die', () => {
  const table = new Table().play('go:gate').say('I lie to the guard').dice(3).choose();
  table.must('undo-turn').say('I lie to the guard').dice(20).choose();
  expect(table.cards.filter(({ kind }) => kind === 'roll').map(({ total }) => total)).toEqual([3, 3]);
});

test('undo rerolls no damage, and a kept die cannot be carried to another place', () => {
  const fight = inFight({ hero: 'ai-dm:wizard' });
  for (const face of [1, 2])
    fight
      .dice(face, face, face)
      .must('take-action', { actionId: 'srd:magic-missile@nettle' })
      .must('undo-turn');
  expect(fight.cards.filter(({ kind }) => kind === 'hit-points').map(({ amount }) => amount)).toEqual(
    Array(6).fill(2),
  );
  const table = new Table()
    .play('option:ask-advance')
    .must('undo-turn')
    .play('go:gate')
    .must('take-action', { actionId: 'option:persuade-hesk' });
  expect(
    table
      .dice(2)
      .choose()
      .cards.findLast(({ kind }) => kind === 'roll').total,
  ).toBe(2);
});

const PROMPTS = {
  mercy: () => inFight().dice(15, 6, 6).must('take-action', { actionId: 'srd:greatsword@nettle' }),
  shield: () => inFight({ hero: 'ai-dm:wizard' }).dice(12).must('take-action', { actionId: 'end-turn' }),
  check: () => new Table().play('go:gate', 'option:ask-orders').say('I lie to the guard'),
};

test.each([
  ['mercy', 'knock her out', 'knock-out'],
  ['mercy', "don't kill Nettle", 'knock-out'],
  ['mercy', 'kill her', 'kill'],
  ['mercy', 'knock her out instead of killing', undefined],
  ['mercy', 'kill her, no mercy', undefined],
  ['mercy', 'yes', undefined],
  ['shield', 'I cast shield', 'srd:shield'],
  ['shield', 'no', 'decline'],
  ['shield', 'save my shield for later', undefined],
  ['shield', 'tell me about shield', undefined],
  ['check', 'roll the dice', 'roll'],
  ['check', 'I roll under the gate instead', undefined],
  ['check', 'wait, cancel the roll', undefined],
])('at the %s prompt, "%s" answers %s', (prompt, text, choice) => {
  const table = PROMPTS[prompt]();
  const before = table.log.length;
  expect(
    table
      .say(text)
      .log.slice(before)
      .flatMap(({ events }) => events)
      .find(({ type }) => type === 'prompt-answered')?.choice,
  ).toBe(choice);
});

test.each([
  ['chandlery', 'I steal a crowbar', 0, /script|page|written/],
  ['chandlery', 'how much is the rope?', 0, /Rope 1\./],
  ['chandlery', 'I buy three torches', -3, /./],
  ['chandlery', 'I buy 20 arrows', -100, /./],
  ['chandlery', 'go to the shop', 0, /there already/],
  ['cove', "I'll give you 5 gold for the lens", 0, /price is 10/],
  ['quay', 'how much time do I have left?', 0, /7 hours/],
  ['quay', 'I wait until morning', 0, /Eight hours/],
  ['cave', 'I put out the false lanterns', 0, /Not yet/],
  ['lamp-room', 'light the lamp', 0, /lack what it takes/],
])('at the %s, "%s" changes the purse by %i', (place, text, coins, answer) => {
  const table = new Table().play(...WAY_TO[place]);
  expect(table.say(text).passage).toMatch(answer);
  expect(table.view.hero.coins - 5400).toBe(coins);
});

test('a spell can open a fight, and unseen heroes surprise their foes', () => {
  const table = new Table({ hero: 'ai-dm:wizard' })
    .play(...WAY_TO.cave)
    .dice(15, 20, 2)
    .say('I cast sleep on the two men');
  expect(table.cards).toContainEqual(
    expect.objectContaining({ test: 'initiative', disadvantage: ['Surprise'], total: 3 }),
  );
  expect(table.state.rules.creatures['hero-1'].spent).toEqual({ 'spell-slot-1': 1 });
});

test('"run away" flees, and does not just step back', () => {
  expect(inFight().say('run away').state.rules.lastFight).toBe('fled');
});

test('a stand-in acts on plain words, and not on a stray one', () => {
  const { state } = new Table();
  const acts = (text) =>
    'plan' in respond(state, { seatId: 'host', messageId: 'm', speaker: '', text }, true);
  expect(['I watch Venn’s face', 'I walk over to the shop', 'I look at the gulls'].map(acts)).toEqual([
    true,
    true,
    false,
  ]);
});

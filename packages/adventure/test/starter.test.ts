import { SRD } from '@ai-dm/rules';
import { LANGUAGES } from '@ai-dm/shared';
import { expect, test } from '@jest/globals';
import { briefingOf, line, LINES, STARTER } from '../src/index.ts';
import { inFight, Table, WAY_TO } from './table.ts';

test.each(LANGUAGES)('the opening in %s has under 150 words and three suggestions', (language) => {
  const table = new Table({ language });
  expect(table.passage.split(/\s+/).length).toBeLessThan(150);
  expect(table.view.suggestions).toHaveLength(3);
});

test.each(LANGUAGES)('every line in %s is a valid message', (language) => {
  const values = new Proxy({}, { get: () => 2, has: () => true, ownKeys: () => [] });
  const texts = Object.entries(LINES[language]).flatMap(([key, variants]) =>
    variants.map((_, index) => line(language, key, values, index)),
  );
  expect(texts.filter((text) => !text || /[{}]/.test(text))).toEqual([]);
});

test('every id that an outcome names exists', () => {
  const adventure = STARTER.en;
  const lists = {
    go: 'scenes',
    fight: 'encounters',
    resolve: 'encounters',
    end: 'endings',
    reveal: 'secrets',
    give: 'items',
    take: 'items',
    npc: 'npcs',
    scene: 'scenes',
  };
  const missing = [];
  JSON.stringify(adventure, (key, value) => {
    if (key in lists)
      missing.push(...[value].flat().filter((id) => !(id in adventure[lists[key]]) && !(id in SRD.items)));
    return value;
  });
  expect(missing).toEqual([]);
});

test('each fight is worth 50 to 100 XP', () => {
  const worth = Object.values(STARTER.en.encounters).map(({ foes }) =>
    Object.values(foes).reduce((sum, { statBlock }) => sum + SRD.monsters[statBlock].experience, 0),
  );
  expect(worth).toEqual([50, 50]);
});

test.each([
  ['accuse-venn', 'reckoning'],
  ['offer-mercy', 'debt'],
  ['sell-silence', 'silence'],
  ['take-reward', 'light'],
  ['walk-away', 'road'],
])('%s ends in %s, with no fight', (option, ending) => {
  const table = new Table().play(...WAY_TO.dawn, `option:${option}`);
  expect(table.state.story.endingId).toBe(ending);
  expect(table.cards.some(({ kind }) => kind === 'fight')).toBe(false);
  expect(table.run('take-action', { actionId: 'rest:short' }).code).toBe('adventure-over');
});

test('the ship is wrecked if the hero dawdles, but nobody sleeps through it by mistake', () => {
  expect(new Table().say('I go to sleep').passage).toContain('Eight hours');
  expect(new Table().play(...Array(8).fill('rest:short')).state.story).toMatchObject({
    endingId: 'wreck',
    quests: { light: 'failed' },
  });
});

test('the trap calls for a save, once, and is told before the die', () => {
  const table = new Table().play(...WAY_TO.lighthouse).must('take-action', { actionId: 'go:lamp-room' });
  expect(table.passage).toBe(STARTER.en.scenes['lamp-room'].onEnter.trap.outcome.text);
  expect(table.dice(2, 6).choose().view.hero.hitPoints).toBe(6);
  expect(table.play('go:lighthouse', 'go:lamp-room').view.hero.hitPoints).toBe(6);
});

test('the shop takes list price and pays half', () => {
  const table = new Table().play('go:chandlery', 'buy:srd:potion-of-healing');
  expect(table.cards).toContainEqual({
    kind: 'receipt',
    name: 'Brakka Holt',
    coins: -5000,
    items: [{ name: 'Potion of Healing', count: 1 }],
  });
  expect(table.run('take-action', { actionId: 'buy:srd:potion-of-healing' }).code).toBe('not-legal');
  expect(table.play('sell:srd:potion-of-healing').view.hero.coins).toBe(2900);
});

test('the spared goblin gives a name, and the fight pays once', () => {
  const table = inFight()
    .dice(15, 6, 6, 1, 1)
    .must('take-action', { actionId: 'srd:greatsword@nettle' })
    .choose('knock-out');
  expect(table.passage).toMatch(/Nettle comes round.*The price has changed/s);
  table.play('option:nettle-name');
  expect(table.view.journal.clues.join()).toContain('Venn');
  expect(table.view.hero.experience).toBe(50);
});

test('a fled fight can be taken up again', () => {
  const table = inFight().play('flee');
  expect(table.state.story.sceneId).toBe('lighthouse');
  expect(table.play('go:cove').view.actions.map(({ id }) => id)).toContain('option:attack-nettle');
});

function dropped(onDefeat) {
  const table = inFight({ hero: 'ai-dm:cleric', settings: { onDefeat } });
  table.dice(20, 6, 6).must('take-action', { actionId: 'end-turn' });
  expect(table.view.prompt.test).toBe('death-save');
  return table.dice(1).choose().dice(2).choose();
}

test.each([
  ['captured', 'smokehouse'],
  ['rescued', 'chandlery'],
])('a lone hero who drops is %s', (fate, sceneId) => {
  const { state, view } = dropped(fate);
  expect(state.story.sceneId).toBe(sceneId);
  expect(view.hero).toMatchObject({ hitPoints: 5, effects: [{ name: 'Exhaustion' }] });
});

test('a lone hero who drops is replaced, and the story goes on', () => {
  const table = dropped('replaced');
  expect(table.view.hero).toBeNull();
  expect(table.must('take-hero', { characterId: 'ai-dm:rogue' }).view).toMatchObject({
    hero: { name: 'Tib Marrow' },
    scene: { name: 'Saltmere Quay' },
  });
});

test("a secret's body and a foe's exact Hit Points reach neither the view nor the model", () => {
  const other = structuredClone(STARTER.en);
  for (const secret of Object.values(other.secrets)) secret.body = 'The butler did it.';
  const [a, b] = [
    [STARTER.en, 1],
    [other, 2],
  ].map(([adventure, die]) => {
    const { view, state } = inFight({ adventure, hero: 'ai-dm:wizard' })
      .dice(19, die)
      .must('take-action', { actionId: 'srd:fire-bolt@nettle' });
    return JSON.stringify([view, briefingOf(state)]);
  });
  expect(a).toBe(b);
});

test("no secret's id reaches the model", () => {
  const prompts = Object.values(WAY_TO)
    .map((way) => JSON.stringify(briefingOf(new Table().play(...way).state).situation.secrets))
    .join();
  expect(prompts).toContain('secret-1');
  expect(Object.keys(STARTER.en.secrets).filter((id) => prompts.includes(`"${id}"`))).toEqual([]);
});

test('a brawl kills nobody, and losing one in the last scene leaves the endings open', () => {
  const table = new Table()
    .play(...WAY_TO.dawn)
    .dice(20, 1)
    .must('take-action', { actionId: 'attack:odile' })
    .play('surrender');
  table
    .dice(20, 1)
    .must('take-action', { actionId: 'attack:venn' })
    .dice(20)
    .must('take-action', { actionId: 'srd:greatsword@venn' });
  expect(table.play('option:accuse-venn').state.story.endingId).toBe('reckoning');
});

test('Bless cast just before a fight lasts into it, and a stale button is refused', () => {
  const table = new Table({ hero: 'ai-dm:cleric' })
    .play(...WAY_TO.cove, 'srd:bless')
    .dice(20, 1)
    .must('take-action', { actionId: 'option:attack-nettle' });
  expect(table.view.hero).toMatchObject({
    effects: [{ name: 'Bless', minutesLeft: 1 }],
    concentration: 'Bless',
  });
  table.dice(2).must('take-action', { actionId: 'end-turn', round: 1 });
  expect(table.run('take-action', { actionId: 'end-turn', round: 1 }).code).toBe('not-legal');
});

test('a trap that was seen is stepped over, and the ship is in at dawn', () => {
  expect(
    new Table().play(...WAY_TO.lighthouse, 'option:check-stairs', 'go:lamp-room').view.hero.hitPoints,
  ).toBe(12);
  expect(new Table().play(...WAY_TO.dawn).view.scene).toMatchObject({ time: '06:30', day: 2 });
});

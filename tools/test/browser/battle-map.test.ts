import { expect, test } from '@jest/globals';
import { problemOf, refuse } from '@ai-dm/shared';
import { until } from '../harness.ts';
import { drawn, openTable, pixelOf, pointAt } from './map-table.ts';
import { DESKTOP, expectAccessible, PHONE, press, see, useSite, whenLive } from './site.ts';

const site = useSite();

const at = (x, y) => ({ x, y });
const piece = (page, kind, x, y) => page.locator(`[data-${kind}][data-at="${x},${y}"]`);
const reads = (page, text) => page.locator('[data-reading]').filter({ hasText: text }).waitFor();
const hears = (page, text) => page.locator('[role=tabpanel] [aria-live]').filter({ hasText: text }).waitFor();
const tokensOn = (page) => page.locator('[data-token]').count();

/** Two rooms, with a wall and a door between the columns 6 and 7. The heroes are in the west one. */
async function showRooms(gm, monster) {
  const mapId = 'rooms';
  await gm.command('create-map', { mapId, name: 'Rooms', width: 11, height: 7, theme: 'crypt' });
  const lines = [{ points: [at(7, 0), at(7, 7)] }, { kind: 'door', points: [at(7, 3), at(7, 4)] }];
  await gm.command('draw-walls', { mapId, lines });
  await gm.command('paint-terrain', { mapId, terrain: 'difficult', areas: [{ ...at(3, 0), height: 7 }] });
  await gm.command('place-monster', { mapId, ...monster });
  await gm.command('change-map', { mapId, start: at(1, 3) });
  await gm.command('show-map', { mapId });
}

test('a player drags a token while another watches, and a cancelled drag reveals nothing', async () => {
  const { gm, join } = await openTable(site, { ...DESKTOP, slowWebGl: true });
  const ann = await join('Ann', 'fighter', 'Brakka', DESKTOP);
  const bo = await join('Bo', 'rogue', 'Pip', { ...PHONE, hasTouch: true });
  await showRooms(gm, { monsterId: 'srd:goblin-warrior', at: at(9, 5), hidden: true });
  const [brakka, pip] = (await gm.view()).party.heroes;
  await gm.command('move-token', { tokenId: pip.id, to: at(0, 6) });
  await gm.command('move-token', { tokenId: brakka.id, to: at(1, 3) });
  await piece(gm, 'token', 1, 3)
    .and(gm.locator(`[data-token="${brakka.id}"]`))
    .waitFor();
  await drawn(gm);
  await pointAt(gm, 9, 5);
  await gm.mouse.down();
  await pointAt(gm, 9, 3);
  await gm.mouse.up();
  await piece(gm, 'token', 9, 3).waitFor();
  await gm.mouse.click(...(await pixelOf(gm, 9.5, 3.5)));
  await Promise.all([gm.waitForResponse(/reveal-on-map/), press(gm, 'Reveal')]);
  const tv = gm;
  await whenLive(tv, tv.goto(`${gm.url()}/tv`));
  await bo.getByRole('tab', { name: 'Map' }).click();
  await Promise.all([ann, bo, tv].map(drawn));
  const isPlain = (page) =>
    page.locator('[role=application] canvas').evaluate((canvas) => canvas.getContext('2d') !== null);
  expect([await isPlain(ann), await isPlain(tv)]).toEqual([true, false]);

  await pointAt(ann, 1, 3);
  await ann.mouse.down();
  await pointAt(ann, 5, 3);
  await reads(ann, 'A move of 25 ft');
  await Promise.all([bo, tv].map((page) => piece(page, 'ghost', 5, 3).waitFor()));
  expect((await bo.view()).sight.tokens.find(({ id }) => id === brakka.id).at).toEqual(at(1, 3));
  await ann.mouse.up();
  await Promise.all([ann, bo, tv].map((page) => piece(page, 'token', 5, 3).waitFor()));
  await bo.locator('[data-ghost]').waitFor({ state: 'detached' });

  const before = await ann.view();
  const sent = [];
  ann.on(
    'request',
    (request) => request.url().includes('/commands/') && sent.push(request.url().split('/').at(-1)),
  );
  for (const [x, escape] of [
    [8, true],
    [8, false],
    [6, true],
  ]) {
    await pointAt(ann, 5, 3);
    await ann.mouse.down();
    await pointAt(ann, x, 1);
    await reads(ann, x > 6 ? /Unexplored.*Out of reach/ : 'A move of 10 ft');
    expect(await tokensOn(ann)).toBe(2);
    if (escape) await ann.keyboard.press('Escape');
    await ann.mouse.up();
    await ann.locator('[data-ghost]').waitFor({ state: 'detached' });
  }
  expect([sent, await ann.view()]).toEqual([[], before]);
  expect([await tokensOn(tv), await tv.locator('main').innerText()]).toEqual([
    2,
    expect.not.stringContaining('Goblin'),
  ]);

  await press(ann, 'Ruler');
  for (const square of [
    [0.5, 0.5],
    [4.5, 2.5],
  ])
    await ann.mouse.click(...(await pixelOf(ann, ...square)));
  await reads(ann, 'Ruler: 20 ft');
  await press(ann, 'Back');

  await press(bo, 'Ping');
  await bo.touchscreen.tap(...(await pixelOf(bo, 2.5, 1.5)));
  await Promise.all([
    hears(ann, 'Bo points at the map: 15 ft northwest'),
    tv.locator('[data-ping]').waitFor(),
  ]);
  // The second tap comes before the token's ways do.
  const tapped = Promise.withResolvers();
  await bo.route(/map\/reach/, (route) => tapped.promise.then(() => route.continue()));
  await bo.touchscreen.tap(...(await pixelOf(bo, 0.5, 6.5)));
  await bo.touchscreen.tap(...(await pixelOf(bo, 2.5, 5.5)));
  tapped.resolve();
  await piece(ann, 'token', 2, 5).waitFor();

  // A refusal lies over the map's tools until it is put away.
  await piece(bo, 'token', 2, 5).waitFor();
  site.expected = /status of 409/;
  await bo.route(/commands/, (route) =>
    route.fulfill({ status: 409, json: problemOf(refuse('already-taken', 'Taken.')) }),
  );
  for (const x of [2.5, 1.5]) await bo.touchscreen.tap(...(await pixelOf(bo, x, 5.5)));
  const close = bo.getByRole('alert').getByRole('button', { name: 'Close' });
  await close.waitFor();
  await expectAccessible(bo);
  await close.click();
  await close.waitFor({ state: 'detached' });

  // What the drags did not show, the door does.
  await ann.mouse.click(...(await pixelOf(ann, 6.95, 3.5)));
  await press(ann, 'Open the door');
  await Promise.all([ann, tv].map((page) => piece(page, 'token', 9, 3).waitFor()));

  await press(ann, 'Close the map');
  await ann.getByRole('region', { name: 'Story' }).and(ann.locator(':focus')).waitFor();
  await whenLive(ann, ann.reload());
  await ann.getByRole('tab', { name: 'Hero', selected: true }).waitFor();
  expect(await ann.getByRole('application').count()).toBe(0);
});

test('a fight is played by keyboard', async () => {
  const { gm, join } = await openTable(site, PHONE);
  const ann = await join('Ann', 'fighter', 'Brakka', DESKTOP);
  await showRooms(gm, { monsterId: 'srd:rat', at: at(5, 3) });
  await gm.command('begin-map-fight');
  await drawn(ann);
  await ann.getByRole('application', { name: 'Battle map' }).focus();

  const keys = async (...names) => {
    for (const name of names) await ann.keyboard.press(name);
  };
  const commit = (key) => Promise.all([ann.waitForResponse(/\/commands\//), keys(key)]);
  const ready = (name) => ann.getByRole('button', { name, exact: true, disabled: false }).last().waitFor();
  /** Answers what Ann is asked and passes the rat's turn, until it is hers or the fight is over. */
  const ownTurn = () =>
    until(async () => {
      const view = await ann.view();
      if (view.prompt) {
        await hears(ann, `${view.prompt.label}. 1: ${view.prompt.choices[0].label}`);
        await ready(view.prompt.choices[0].label);
        await commit(view.prompt.kind === 'roll' ? 'Enter' : '1');
      } else if (view.fight && !view.fight.left) await gm.command('take-action', { actionId: 'end-turn' });
      else return view;
    });

  await ownTurn();
  await hears(ann, 'Brakka is up. 30 ft of movement left. 1: Greatsword');
  await keys('f');
  await hears(ann, 'Rat, foe, Unhurt. Open ground, bright light. 20 ft east');
  await keys('d');
  await hears(ann, /Closed door.*25 ft east/);
  await keys('h', 'ArrowRight', 'ArrowRight');
  await hears(ann, 'A move of 15 ft. Difficult Terrain, bright light. 10 ft east');
  await keys('ArrowRight');
  await commit('Enter');
  await hears(ann, '10 ft of movement left');
  await keys('ArrowLeft');
  await hears(ann, 'Risks an Opportunity Attack from Rat');
  await keys('l');
  await ann.getByRole('button', { name: 'Rat, foe, Unhurt 5 ft east' }).waitFor();
  await expectAccessible(ann);
  await keys('Escape', 'f', 'Enter');
  await ann
    .getByRole('region', { name: 'Rat' })
    .getByRole('button', { name: /^Greatsword/ })
    .first()
    .waitFor();
  await keys('Escape');

  await commit('e');
  await ownTurn();
  await hears(ann, '30 ft of movement left');
  for (let view = await ownTurn(); view.fight; view = await ownTurn()) {
    await ready('End turn');
    if (view.fight.left.action) {
      await ready('Aim: Greatsword');
      await keys('1');
      await hears(ann, 'Greatsword: affects Rat');
      await commit('Enter');
    } else await commit('e');
  }
  await see(ann, 'The fight is won');
});

import { expect, test } from '@jest/globals';
import { de } from '../messages/de.ts';
import { en } from '../messages/en.ts';
import { ptBR } from '../messages/pt-BR.ts';
import { applyChange, latestResult, readingOrder } from '../src/table/live/table-state.ts';

const item = (id, kind = 'passage', text = id) => ({ id, kind, text });
const state = {
  view: { gm: { busy: true } },
  items: [item('a'), item('b')],
  more: true,
  arrived: [],
  draft: { id: 'c', text: 'So' },
  announcement: '',
};
const ids = (items) => items.map(({ id }) => id).join('');

test('an update that arrives twice shows once, and a saved passage replaces its draft', () => {
  const update = { type: 'update', view: {}, items: [item('c')], removed: ['a'] };
  expect(applyChange(applyChange(state, update), update)).toMatchObject({
    items: [item('b'), item('c')],
    draft: null,
    announcement: 'c',
  });
});

test('only what is new and live has arrived: no amended card, missed update, snapshot or older page', () => {
  const update = (items, missed) => ({ type: 'update', view: {}, items, removed: [], missed });
  const changes = [
    update([item('b'), item('c')]),
    update([item('d')], true),
    { type: 'snapshot', view: state.view, feed: { items: [item('d'), item('e')], more: true } },
    { type: 'older', feed: { items: [item('z')], more: false } },
    update([item('c'), item('f')]),
  ];
  expect(ids(changes.reduce(applyChange, state).arrived)).toBe('cf');
});

test('a snapshot keeps the older pages that it joins on to', () => {
  const snapshot = (...items) =>
    applyChange(state, { type: 'snapshot', view: state.view, feed: { items, more: true } }).items;
  expect([ids(snapshot(item('b'), item('c'))), ids(snapshot(item('x')))]).toEqual(['abc', 'x']);
});

test('a clue is read after its passage, and waits while that is being written', () => {
  const turn = [item('m', 'message'), item('r', 'roll'), item('c', 'clue')];
  expect(
    [readingOrder(turn, true), readingOrder(turn, false), readingOrder([...turn, item('p')], true)].map(ids),
  ).toEqual(['mr', 'mrc', 'mrpc']);
});

test('a reward that no passage tells stays where it fell', () => {
  const cards = [item('x', 'experience'), item('r', 'roll')];
  expect(
    [readingOrder(cards, false), readingOrder([...cards, item('m', 'message')], false)].map(ids),
  ).toEqual(['xr', 'xrm']);
  expect(ids(readingOrder([...cards, item('g', 'ruling'), item('p')], false))).toBe('xrgp');
});

test('the page follows a card that came after the passage, but not a latecomer or what the passage tells', () => {
  const [clue, passage, roll, seat] = [item('c', 'clue'), item('p'), item('r', 'roll'), item('s', 'seat')];
  expect(
    [
      [clue, passage],
      [passage, seat],
      [passage, roll, seat],
      [passage, clue],
    ].map(latestResult),
  ).toEqual([undefined, undefined, roll, clue]);
});

test('the translations have the same keys and arguments', () => {
  const shape = (messages) =>
    JSON.stringify(messages, (_, value) =>
      typeof value === 'string'
        ? [...new Set(value.match(/\{[a-z]\w*(?=[,}])|<\w+>/g))].sort().join()
        : value,
    );
  expect([shape(de), shape(ptBR)]).toEqual([shape(en), shape(en)]);
});

test('a heading that its passage carries is not shown twice', () => {
  const scene = (name) => ({ id: name, kind: 'scene', name });
  expect(
    ids(readingOrder([scene('A'), scene('B'), item('p', 'passage', 'At A.\n\n## B\n\nAt B.')], false)),
  ).toBe('Ap');
});

import { BARE_WORKSHOP, generate, type Adventure, type Proven } from '@ai-dm/adventure';
import { SetupError } from '@ai-dm/api/settings';
import { draftFor, writtenBy, type Made } from '../adventures/making.ts';
import {
  fightsWithin,
  freshness,
  intrusions,
  isAbout,
  isOnCard,
  shapeOf,
  wishesMet,
} from '../adventures/marks.ts';
import { ordersIn, type Order } from '../adventures/orders.ts';
import type { Context } from '../context.ts';
import { sharesOf, type Figures, type Section } from '../report/section.ts';
import { sumOf, tallyOf, type Tally } from '../scoring/tally.ts';

interface Entry extends Proven {
  order: Order;
}

const pairsOf = (entries: Entry[], belong: (one: Entry, other: Entry) => boolean): [Entry, Entry][] =>
  entries.flatMap((one) =>
    entries.flatMap((other): [Entry, Entry][] => (one !== other && belong(one, other) ? [[one, other]] : [])),
  );

function figuresOf(tried: number, entries: Entry[]): Figures[] {
  const each = (of: (adventure: Adventure, order: Order) => boolean[]): Tally =>
    tallyOf(entries.flatMap(({ adventure, order }) => of(adventure, order)));
  const distinct = (of: (adventure: Adventure) => string): Tally => [
    new Set(entries.map(({ adventure }) => of(adventure))).size,
    entries.length,
  ];
  const twins = pairsOf(entries, (one, other) => one.order === other.order);
  const strangers = pairsOf(
    entries,
    (one, other) => one.order !== other.order && one.adventure.language === other.adventure.language,
  );
  const fresh = (pairs: [Entry, Entry][]): Tally =>
    freshness(pairs.map(([one, other]) => [one.adventure, other.adventure]));
  return [
    sharesOf('Soundness', {
      'Passed every check, and won by bots': [entries.length, tried],
      'Won at the first try': tallyOf(entries.map(({ proof }) => proof.tries === 1)),
      'Fights no harder than was asked': tallyOf(entries.flatMap(fightsWithin)),
      'Parts that a model wrote': sumOf(
        entries.map(({ adventure: { origin } }) =>
          origin?.models.length ? [origin.parts - origin.fromTables, origin.parts] : undefined,
        ),
      ),
    }),
    sharesOf('Faithfulness', {
      'Wishes met': each((adventure, order) => wishesMet(adventure, order).map(([, met]) => met)),
      'Subjects on the card': each((adventure, { subjects }) =>
        subjects.map((one) => isOnCard(adventure, one)),
      ),
      'Subjects in the story': each((adventure, { subjects }) =>
        subjects.map((one) => isAbout(adventure, one)),
      ),
      "By chance, in another prompt's story": tallyOf(
        strangers.flatMap(([{ order }, { adventure }]) =>
          order.subjects.map((one) => isAbout(adventure, one)),
        ),
      ),
    }),
    sharesOf('Variety', {
      'Scene graphs that differ': distinct(shapeOf),
      'Titles that differ': distinct(({ title }) => title),
      "Wording that is new beside another prompt's": fresh(strangers),
      'Wording that is new beside the same prompt again': fresh(twins),
    }),
  ];
}

function sectionOf(title: string, note: string, results: [Order, Made][]): Section {
  const entries = results.flatMap(([order, made]) => (Array.isArray(made) ? [] : { ...made, order }));
  const faultsOf = (order: Order, made: Made): string[] =>
    Array.isArray(made)
      ? made.map(({ path, reason }) => `${path} ${reason}`.trim())
      : [
          ...wishesMet(made.adventure, order).flatMap(([wish, met]) => (met ? [] : `It misses the ${wish}.`)),
          ...intrusions(made.adventure, order).map((word) => `It has "${word}", which the prompt ruled out.`),
        ];
  return {
    title,
    notes: [
      note,
      'It fails on an unsound adventure, a missed wish or a word that the prompt ruled out.',
      'Subjects and wording are counted in words, so they say nothing of whether the story is good.',
    ],
    failures: results.flatMap(([order, made]) =>
      faultsOf(order, made).map((fault) => `${order.id}: ${fault}`),
    ),
    figures: figuresOf(results.length, entries),
    transcripts: entries.flatMap(({ adventure, order }) => {
      const lacking = order.subjects.filter((subject) => !isAbout(adventure, subject));
      const lines = [
        { speaker: 'Prompt', text: order.prompt },
        { speaker: 'Card', text: `${adventure.title}. ${adventure.blurb}` },
      ];
      const findings = lacking.map((subject) => `Not about: ${subject}`);
      return lacking.length > 0 ? { id: `${order.id}, seed ${adventure.origin?.seed}`, findings, lines } : [];
    }),
  };
}

/** From the tables, unless `--model` names a writer: an adventure takes some twenty calls. */
export async function* adventures({ options, models, allowance }: Context): AsyncIterable<Section> {
  const orders = ordersIn(options);
  if (orders.length === 0 && options.modes.includes('adventures'))
    throw new SetupError(`adventures.json has no prompt with "${options.only}" in its id.`);
  if (orders.length === 0) return;
  const writers = options.modes.includes('adventures') && options.model.length > 0 ? models : [];
  for (const rung of writers) {
    const results: [Order, Made][] = [];
    for (const order of orders) results.push([order, await writtenBy(rung, order, options, allowance)]);
    yield sectionOf(`Adventures by ${rung.model}`, `Their files are under ${options.out}.`, results);
  }
  if (writers.length > 0) return;
  const results: [Order, Made][] = [];
  for (const [index, order] of orders.entries())
    for (const take of index % 4 === 0 ? [1, 2] : [1])
      results.push([order, await generate(draftFor(order, take), BARE_WORKSHOP)]);
  yield sectionOf('Adventures from the tables', 'Each prompt once, and every fourth twice.', results);
}

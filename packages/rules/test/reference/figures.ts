import rules from '../../src/content/srd/rules.json' with { type: 'json' };
import { SRD } from '../../src/index.ts';
import { amountFrom } from '../../src/vocabulary/formula.ts';
import { matches } from './srd.ts';

/** A figure is a line such as `DC 13`, `save dex`, `dice 2d6+3` or `cone 30`, from a text or from an entry's data. */

const GIVING = ['trait', 'with', 'implies', 'grants', 'options'];

/** Every object in the data and in the traits that it gives. Conditions and spells have texts of their own. */
export function nodesOf(data, seen = new Set()) {
  if (typeof data !== 'object') return [];
  if (Array.isArray(data)) return data.flatMap((each) => nodesOf(each, seen));
  const given = [...GIVING.flatMap((key) => data[key] ?? []), ...Object.values(data.combines ?? {})].filter(
    (id) => id in SRD.traits && !(id in rules.traits) && !(id in SRD.spells) && !seen.has(id) && seen.add(id),
  );
  return [data, ...nodesOf([...Object.values(data), ...given.map((id) => SRD.traits[id])], seen)];
}

export const amountAt = (formula, values = {}) =>
  amountFrom(formula, ({ name }) => values[name] ?? Number(name === 'marks'));

const flatOf = ({ flat }) => flat.reduce((sum, { value }) => sum + value, 0);

export const formulasOf = (node) =>
  [node.amount, node.add, node.dice, node.count, node.duration, node.feet, node.hitPoints].filter(
    (formula) => typeof formula === 'string' && /[\d)]d[\d(]/.test(formula),
  );

export const savesInText = (text) =>
  matches(
    text,
    /(Str|Dex|Con|Int|Wis|Cha)[a-z]+(?: or (Str|Dex|Con|Int|Wis|Cha)[a-z]+)? [Ss]av(?:ing [Tt]hrow|e)/g,
  )
    .flatMap(([, ...abilities]) => abilities.filter(Boolean))
    .map((ability) => `save ${ability.toLowerCase()}`);

export const savesInData = (nodes) =>
  nodes
    .flatMap((node) => (node.do === 'save' ? node.ability : (node.save ?? [])))
    .map((ability) => `save ${ability}`);

/** On a flat grid a Cylinder is a Sphere and a square is a Cube. An aura is an Emanation. */
export function areasInText(text) {
  return [
    ...matches(text, /(\d+)-foot (Cone|Cube|Emanation|square)/g).map(
      ([, size, shape]) => `${shape === 'square' ? 'cube' : shape.toLowerCase()} ${size}`,
    ),
    ...matches(text, /(\d+)-foot[- ]radius,? (?:\d+-foot[- ](?:high|tall) )?(?:Sphere|Cylinder)/g).map(
      ([, size]) => `sphere ${size}`,
    ),
    ...matches(text, /(\d+)-foot-long, (\d+)-foot-wide Line/g).map(
      ([, long, wide]) => `line ${long}x${wide}`,
    ),
    ...matches(text, /(\d+)-foot-wide, (\d+)-foot-long Line/g).map(
      ([, wide, long]) => `line ${long}x${wide}`,
    ),
    ...matches(text, /Line[^.]*? (\d+) feet long and (\d+) feet wide/g).map(
      ([, long, wide]) => `line ${long}x${wide}`,
    ),
  ];
}

/** It looks for whoever has an effect already, so its distance is only wide enough and no figure. */
export const seeksMarked = ({ when = [], only = [] }) =>
  [...when, ...only].some((term) => /^target\.(?:under|has|is-)/.test(term));

export function areasInData(nodes, values) {
  const feet = (formula) => flatOf(amountAt(formula, values));
  return nodes
    .filter((node) => !seeksMarked(node))
    .flatMap(({ area = {}, radius, within, trigger }) => {
      const { shape, size, width = 5 } = area;
      // An area of no size is the creature's own space.
      if (shape) return size === 0 ? [] : [`${shape} ${feet(size)}${shape === 'line' ? `x${width}` : ''}`];
      const around = radius ?? (within === 'zone' ? undefined : within) ?? trigger?.range;
      // A mile or more means everyone.
      return around && feet(around) < 5280 ? [`around ${feet(around)}`] : [];
    });
}

export const feetInText = (text) =>
  matches(text, /(\d+)(?:\/(\d+))?\+?(?:-foot| f(?:ee|oo)?t)/g).flatMap(([, ...feet]) =>
    feet.filter(Boolean).map(Number),
  );

/** An area of the text is met by the same in the data, or if it is round by whatever gathers creatures so far around. */
export const hasArea = (areas, area) =>
  areas.includes(area) || areas.includes(area.replace(/^(?:sphere|emanation)/, 'around'));

/** The text may also give an area of the data in other words, with its size in feet. */
export function allowsArea(text, area) {
  const [shape, size] = area.split(/[ x]/);
  const named = areasInText(text);
  // On the grid, all within some feet of a Medium or a Large space is a square.
  const squares = [0, ...feetInText(text)].flatMap((feet) => [
    `cube ${2 * feet + 5}`,
    ...(text.includes('Large') ? [`cube ${2 * feet + 10}`] : []),
  ]);
  const panels = /ten 10-foot.*? panels/.test(text) ? ['wall 100'] : [];
  if ([...named, ...panels].includes(area) || (squares.includes(area) && !/Cube|square/.test(text)))
    return true;
  const contradicted = shape !== 'around' && named.some((other) => other.split(/[ x]/)[1] === size);
  const diameters = matches(text, /(\d+)(?:-foot[- ]| feet in )diameter/g).map(([, feet]) => feet / 2);
  return !contradicted && [...feetInText(text), ...diameters].includes(Number(size));
}

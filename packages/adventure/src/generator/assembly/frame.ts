import type { Skill } from '@ai-dm/shared';
import { must } from '@ai-dm/table';
import type { z } from 'zod';
import type { adventureSchema, Outcome } from '../../format/adventure.ts';
import type { Verb } from '../../format/verbs.ts';
import type { Brief } from '../brief.ts';
import { Chance } from '../chance.ts';
import type { Decisions } from '../draft.ts';
import { fill, type Values } from '../fill.ts';
import type { Lore, Person } from '../lore.ts';
import type { Outline } from '../outline.ts';
import { isLoreLine, TABLES, variantsOf } from '../tables.ts';
import { allowed } from '../topics.ts';

type Input = z.input<typeof adventureSchema>;
type Sections = Pick<
  Input,
  | 'scenes'
  | 'npcs'
  | 'items'
  | 'quests'
  | 'secrets'
  | 'options'
  | 'encounters'
  | 'clock'
  | 'endings'
  | 'epilogues'
>;

export interface Deed {
  /** The start of its keys in `lines.json`. */
  line: string;
  scene: string;
  verbs: Verb[];
  npc?: string;
  when?: string[];
  /** The skill, and the DC at level 1 and standard deadliness. */
  check?: [Skill, number];
  won?: Outcome;
  lost?: Outcome;
  repeatable?: boolean;
  weighty?: boolean;
  values?: Values;
}

const DC_SHIFT: Record<Brief['deadliness'], number> = { gentle: -1, standard: 0, deadly: 1 };
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');
export const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');

/** An adventure in the making, and the words to make it with. */
export class Frame {
  readonly brief: Brief;
  readonly outline: Outline;
  readonly lore: Lore;
  /** The fights that have been balanced. */
  readonly fights: Decisions['fights'];
  readonly sections: Sections = {
    scenes: {},
    npcs: {},
    items: {},
    quests: {},
    secrets: {},
    options: {},
    encounters: {},
    clock: {},
    endings: {},
    epilogues: {},
  };
  private readonly values: Values;
  private readonly uses = new Map<string, number>();
  private readonly wording: number;

  /** Another `wording` picks other variants of the same lines. */
  constructor(brief: Brief, outline: Outline, lore: Lore, fights: Decisions['fights'], wording = 0) {
    this.brief = brief;
    this.outline = outline;
    this.lore = lore;
    this.fights = fights;
    this.wording = wording;
    const { site, town, thePrize, scheme } = lore.premise;
    const { hours, fee, door } = outline;
    const payer = lore.people[brief.structure === 'journey' ? 'ward' : 'patron'];
    const suspects = new Intl.ListFormat(brief.language === 'en' ? 'en-GB' : brief.language).format(
      outline.suspects.map((_, index) => this.person(`suspect-${index + 1}`).name),
    );
    const names = { ...lore.people, payer, suspects, site, town, hours, fee, prize: thePrize };
    this.values = { ...names, scheme: fill(scheme, names), door: fill(must(lore.places, door).at, names) };
  }

  fill(template: string, values: Values = {}): string {
    return fill(template, { ...this.values, ...values });
  }

  /** A line that is used twice is said in two ways. */
  say(key: string, values?: Values): string {
    if (!isLoreLine(key)) throw new Error(`There is no line ${key}.`);
    const used = this.uses.get(key) ?? 0;
    this.uses.set(key, used + 1);
    const variants = allowed(variantsOf(this.brief, key), this.brief.barred);
    return this.fill(
      this.lore.lines[key] ?? new Chance(this.brief.seed).pick(key, variants, used + this.wording),
      values,
    );
  }

  /** A sentence on who fights for the villain. */
  get band(): string {
    return TABLES[this.brief.language].foes[this.brief.band].pitch;
  }

  person(id: string): Person {
    return must(this.lore.people, id);
  }

  /** Who someone is, and what they are doing when first seen. */
  introduce(id: string): string {
    const name = this.person(id);
    const sight = this.fill(name.sight, { name });
    // A German noun, a title and a place keep their capital. A title has one on each longer word.
    const { site, town } = this.lore.premise;
    const proper =
      this.brief.language === 'de' ||
      (/ \p{Lu}/u.test(name.role) && !/ \p{Ll}{4}/u.test(name.role)) ||
      [site, town].some((place) => name.role.startsWith(place));
    const role = proper ? name.role : name.role.replace(/^./, (one) => one.toLowerCase());
    return sight.includes(`${name.name} `)
      ? sight.replace(`${name.name} `, () => `${name.name}, ${role}, `)
      : sentences(sight, this.say('introduce', { name, role }));
  }

  dc(base: number): number {
    return base + DC_SHIFT[this.brief.deadliness] + Math.floor(this.brief.level / 4);
  }

  option(id: string, { line, check, won, lost, values, ...rest }: Deed): void {
    const say = (part: string): string => this.say(`${line}.${part}`, values);
    this.sections.options[id] = {
      ...rest,
      label: say('label'),
      keywords: say('words'),
      outcome: { ...won, text: won?.text ?? say('won') },
      ...(check && {
        check: { skill: check[0], dc: this.dc(check[1]), risk: say('risk') },
        failure: { ...lost, text: say('lost') },
      }),
    };
  }

  /** `more` follows the place's own description when it is first entered. */
  scene(id: string, more: string, rest: Partial<Sections['scenes'][string]> = {}): void {
    const { name, go, arrival, look, theme } = must(this.lore.places, id);
    this.sections.scenes[id] = {
      name: this.fill(name),
      goLabel: this.fill(go),
      keywords: this.fill(`${name} ${go.split(' ').at(-1) ?? ''}`).toLowerCase(),
      arrival: paragraphs(this.fill(arrival), more),
      look: this.fill(look),
      theme,
      exits: {},
      ...rest,
    };
  }

  npc(id: string, scenes: string[], rest: Partial<Sections['npcs'][string]> = {}): void {
    const name = this.person(id);
    const told = (template: string): string => this.fill(template, { name });
    this.sections.npcs[id] = {
      name: name.name,
      role: name.role,
      keywords: `${name.name} ${name.role}`.toLowerCase(),
      manner: sentences(told(name.manner), this.say(`want.${id.replace(/-\d$/, '')}`)),
      greeting: told(name.greeting),
      shrug: told(name.shrug),
      statBlock: 'srd:commoner',
      scenes,
      ...rest,
    };
  }

  /** Only the first place where a secret can be found is where an unlisted approach finds it. */
  secret(id: string, scene: string, body: string, holder?: string): string[] {
    const kind = id.replace(/-.*/, '');
    this.sections.secrets[id] ??= {
      cue: this.say(`cue.${kind}`),
      cover: this.say(`cover.${kind}`),
      body,
      holder,
      scene,
      dc: this.dc(13),
    };
    return [id];
  }

  /** A secret of the lore, or a clue to the hidden way. */
  clue(id: string, scene: string, holder?: string): string[] {
    const body = id.startsWith('way-')
      ? this.say(`${this.brief.structure}.${id.replace('-', '')}`)
      : this.fill(must(this.lore.secrets, id));
    return this.secret(id, scene, body, holder);
  }

  /** A way there, which may be barred, and a way back, which is not. */
  link(from: string, to: string, minutes: number, when: string[] = []): void {
    const { scenes } = this.sections;
    const there = must(scenes, from);
    there.exits = { [to]: { when, minutes }, ...there.exits };
    must(scenes, to).exits[from] = { minutes };
  }
}

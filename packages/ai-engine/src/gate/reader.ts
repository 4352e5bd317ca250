import type { Truth, Turn } from '@ai-dm/shared';
import { stemsOf, TONGUES, wordsOf, type Sign, type Term, type Tongue } from './tongues.ts';

const CLAUSE_END = /[,;:()—–]|@q/;
/** A figure is out of place even in a sentence that denies something. */
const FIGURES: Sign[] = ['rolled', 'dice', 'figure', 'diceTalk', 'points'];
const literal = (text: string): string => text.replaceAll(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

function nounOf(role: string, { common, nounFirst }: Tongue): string | undefined {
  const words = wordsOf(role.split(',')[0]?.replaceAll(/['’]s/g, '') ?? '');
  const phrase = words.slice(words.findIndex((word) => !common.has(word)));
  const end = phrase.findIndex((word) => common.has(word));
  return nounFirst ? phrase[0] : phrase.at(end < 0 ? -1 : end - 1);
}

/** Finds signs in the prose of one turn, with each name replaced by what is true of its bearer. */
export class Reader {
  readonly tongue: Tongue;
  readonly turn: Turn;
  readonly truth: Truth;
  /** The words of the engine's account, and of the players' messages. */
  readonly told: string;
  readonly said: Set<string>;
  /** The names of those present, by the noun of their role: "the guard" is somebody. */
  readonly roles = new Map<string, string>();
  private readonly marks = new Map<string, string>();
  private readonly names: RegExp;
  private readonly seen = new Map<string, string>();

  constructor(turn: Turn, truth: Truth) {
    this.turn = turn;
    this.truth = truth;
    this.tongue = TONGUES[turn.briefing.campaign.language];
    this.told = [turn.happened?.account, ...(turn.happened?.results ?? [])].join('\n');
    this.said = stemsOf(turn.said.map(({ text }) => text).join(' '), this.tongue);
    for (const skill of Object.keys(truth.skills)) this.marks.set(skill, '@skill');
    for (const place of truth.elsewhere) {
      const bare = place.replace(/^\S+ /, (first) =>
        this.tongue.common.has(first.trim().toLowerCase()) ? '' : first,
      );
      for (const form of [bare, bare.toLowerCase()]) this.marks.set(form, '@place');
    }
    // Namesakes take the later mark, which allows more.
    this.mark(truth.standing, '@well');
    this.mark(truth.hurt, '@hurt');
    this.mark(truth.fallen, '@down');
    this.mark(truth.heroes, '@hero');
    const names = wordsOf([...this.marks.keys()].join(' '));
    for (const { name, role } of turn.briefing.situation.people) {
      const noun = nounOf(role, this.tongue);
      if (noun && !names.includes(noun)) this.roles.set(noun, name);
    }
    const longestFirst = [...this.marks.keys()].sort((a, b) => b.length - a.length).map(literal);
    this.names = new RegExp(`(?<!\\p{L})(${longestFirst.join('|')})(s)?(?!\\p{L})`, 'gu');
  }

  marked(text: string): string {
    const marked =
      this.seen.get(text) ??
      text
        .replaceAll('**', '')
        .replaceAll('’', "'")
        .replaceAll(/(?<!\w)[*_]+|[*_]+(?!\w)/g, '')
        .replaceAll(
          this.names,
          (_, name: string, genitive?: string) => `${this.marks.get(name) ?? ''}${genitive ? "'s" : ''}`,
        )
        .toLowerCase()
        .replaceAll(/\p{L}+/gu, (word) => this.marks.get(this.roles.get(word) ?? '') ?? word)
        .replaceAll(this.tongue.term('titled'), '@$1');
    this.seen.set(text, marked);
    return marked;
  }

  has(term: Term, marked: string): boolean {
    return marked.search(this.tongue.term(term)) >= 0;
  }

  shows(sign: Sign, text: string): boolean {
    return this.marked(text).search(this.tongue.sign(sign)) >= 0;
  }

  /** The places where the narrator states it as a fact: not denied, supposed or asked. */
  claims(sign: Sign, narration: string): string[] {
    const text = this.marked(narration);
    if (text.endsWith('?')) return [];
    return [...text.matchAll(this.tongue.sign(sign))].flatMap(({ index, 0: found }) => {
      const before = text.slice(0, index);
      const after =
        text
          .slice(index + found.length)
          .split(CLAUSE_END)[0]
          ?.split(' ') ?? [];
      // To decide against a thing, or to try it, is still to decide.
      const reach = sign === 'decides' ? 0 : this.tongue.doubtReach + 1;
      const clause = [before.split(CLAUSE_END).at(-1), ...after.slice(0, reach)].join(' ');
      const doubted = !FIGURES.includes(sign) && this.has('doubt', clause);
      return doubted || this.has('condition', before) ? [] : found;
    });
  }

  private mark(names: string[], mark: string): void {
    for (const name of names) {
      const parts = name.split(' ').filter((part) => /^\p{Lu}\p{L}{2}/u.test(part));
      for (const form of [name, ...parts])
        if (!this.tongue.common.has(form.toLowerCase())) this.marks.set(form, mark);
    }
  }
}

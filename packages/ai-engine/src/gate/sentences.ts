export interface Sentence {
  text: string;
  /** The text with `@q` in the place of each thing that somebody says. */
  narration: string;
  speech: string;
  /** Where it ends in the passage. */
  end: number;
}

// An open quotation runs to the end of its paragraph.
const QUOTED =
  /„[^“”"\n]*[“”"]?|“[^”"\n]*[”"]?|"[^"”\n]*["”]?|«[^»\n]*»?|»[^«\n]*«?|(?<![\p{L}\p{N}])['‘](?=\p{Lu})(?:[^'’\n]|['’](?=\p{L}))*['’]?/gu;
// In Portuguese a dash opens speech, and the next one closes it.
const DASHED = /(?<=^|[\n.!?:] ?)[—–] ?\p{Lu}[^—–\n]*[—–]?/gu;
const MASK = '\0';
const END = /(?<!\b(?:Mrs?|Dr|St|Sra?|\d))[.!?…]+[*_)]*(?=\s+\S)|(?<=\d)[.!](?=\s+\p{Lu}|\s*\n)|\n/gu;

/** A quotation never ends a sentence, since who spoke it may follow. The last sentence may be unfinished. */
export function sentencesOf(prose: string): Sentence[] {
  const mask = (speech: string): string => MASK.repeat(speech.length);
  const masked = prose.replaceAll(QUOTED, mask).replaceAll(DASHED, mask);
  const ends = [...masked.matchAll(END)]
    .map(({ index, 0: mark }) => index + mark.length)
    // A blank line would part a speech from the sentence that introduces it.
    .filter((end, index, all) => masked.slice(all[index - 1] ?? 0, end).trim());
  return [...ends, prose.length].map((end, index) => {
    const start = ends[index - 1] ?? 0;
    const part = masked.slice(start, end);
    const speech = [...part.matchAll(/\0+/g)].map((run) =>
      prose.slice(start + run.index, start + run.index + run[0].length),
    );
    return {
      text: prose.slice(start, end).trim(),
      narration: part.replaceAll(/\0+/g, ' @q ').replaceAll(/\s+/g, ' ').trim(),
      speech: speech.join(' '),
      end,
    };
  });
}

/** The sentences of a text with no regard to who speaks them. */
export const statementsIn = (text: string): string[] =>
  sentencesOf(text.replaceAll(/["“”„«»—–]/g, ' ')).map(({ narration }) => narration);

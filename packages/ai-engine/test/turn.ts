/** A quiet scene with Odile, in which nothing has happened. */
export const turnOf = ({ language = 'en', lines = [], text = 'hello', offLimits = '', ...rest } = {}) => ({
  task: 'plan',
  briefing: {
    campaign: {
      title: 'T',
      premise: '',
      language,
      tone: 'classic',
      deadliness: 'standard',
      offLimits,
      heroes: [],
    },
    situation: {
      place: { name: 'Quay', time: '19:00', looks: 'Wet stones.' },
      people: [{ name: 'Odile', role: 'Harbourmistress', manner: 'Curt.' }],
      dead: [],
      secrets: [],
      quests: [],
      known: [],
      heroes: [
        {
          name: 'Tib',
          hitPoints: '9/9',
          effects: [],
          left: [],
          gold: 5,
          carries: [],
          actions: { 'go:gate': 'Go' },
        },
      ],
    },
  },
  history: { skipped: 0, lines },
  said: [{ messageId: 'm', speaker: 'Tib', text }],
  ...rest,
});

export const TRUTH = {
  heroes: ['Tib'],
  rolls: [],
  hurt: [],
  standing: ['Tib', 'Odile'],
  fallen: [],
  goldMoved: 0,
  aside: false,
  owned: [],
  moved: false,
  elsewhere: [],
  secrets: ['The steward paid smugglers to darken the lighthouse for the insurance.'],
  skills: { Stealth: 'stealth' },
};

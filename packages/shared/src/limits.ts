export const LIMITS = {
  messageCharacters: 8000,
  nameCharacters: 60,
  offLimitsCharacters: 500,
  personalityCharacters: 500,
  queryCharacters: 200,
  memoryCharacters: 600,
  /** More would crowd out what each turn recalls. */
  pins: 30,
  passwordMinimum: 8,
  passwordMaximum: 200,
  diceCount: 100,
  diceSides: 1000,
  diceTerms: 20,
  diceModifier: 10_000,
  feedPage: 200,
  /** Of an offset, a version or another place in a list. */
  position: 2 ** 31 - 1,
  waitingMessages: 10,
  players: 10,
  /** With the GM and those who watch. */
  seats: 30,
  seatLinkMinutes: 15,
  promptSeconds: 600,
  habits: 200,
  /** A seat counts as typing for this long after it has said so. */
  typingSeconds: 5,
  typingPerMinute: 120,
  /** Drags and pings on the map. A drag sends about ten a second. */
  gesturesPerMinute: 720,
  /** How far one drag takes a token outside a fight. */
  walkFeet: 120,
  /** A stream whose reader is further behind is dropped. */
  unreadKilobytes: 256,
  /** A stream that resumes after more starts with a snapshot. */
  missedItems: 1000,
  preparedEncounters: 50,
  /** In a prepared encounter, and on their feet in a fight that gets reinforcements. */
  monsters: 20,
  bodyKilobytes: 256,
  /** Of objects and arrays within each other. */
  bodyDepth: 64,
  /** To send a whole request. */
  bodySeconds: 20,
  uploadSeconds: 300,
  promptCharacters: 2000,
  backstoryCharacters: 2000,
  adventureKilobytes: 1024,
  changes: 200,
  /** In US dollars, for all the writing of one adventure. */
  adventureDollars: 1,
  /** For each account. */
  adventuresUnderWay: 3,
  adventures: 200,
  characters: 200,
  personalTokens: 20,
  /** Of an MCP tool's result. A longer one comes in parts. */
  toolResultCharacters: 20_000,
  /** Each makes all the choices of up to 20 levels, which takes up to half a second. */
  describedHeroesPerMinute: 20,
} as const;

/** How long a sleeping API is waited for, which is less than a function may run on Vercel, and how often it is asked. */
export const WAKING = { seconds: 240, pollMs: 1500 } as const;

export const VOICE_LIMITS = {
  /** The page records no more. */
  clipSeconds: 60,
  clipKilobytes: 10_240,
  clipsPerMinute: 60,
  /** In one request to the speech server. */
  speechCharacters: 200,
  speechPerMinute: 120,
  /** In the voice channel of one table. */
  members: 10,
  signalCharacters: 20_000,
  signalsPerMinute: 600,
  /** A page says again this often that it is in the channel or transcribed, and is dropped after three misses. */
  beatSeconds: 10,
  /** A table keeps this many lines of talk, the latest: a line every five seconds for four hours. */
  talkLines: 3000,
  talkCharacters: 1200,
  /** Older talk informs no turn and no suggestion. */
  talkMinutes: 10,
} as const;

export const SCREEN_LIMITS = {
  /** Of all kinds together, until they are brought in or discarded. */
  prepared: 100,
  proseCharacters: 1000,
  noteCharacters: 8000,
  /** Of each kind, from one paste. */
  drafted: 4,
  /** An untold account reaches back over this many commands. */
  untoldCommands: 200,
  minutesAtOnce: 24 * 60,
  /** How long a model has for ideas, a passage or one paste of notes. */
  suggestionSeconds: 60,
} as const;

export const NEWSPAPER_LIMITS = {
  /** Without a move for this long, an evening is over. */
  quietHours: 6,
  openHooks: 3,
} as const;

import { readSrd, storeSrd } from '../src/srd/ingest.ts';
import { SRD_FILES } from '../src/srd/sources.ts';

const TABLE = `<table>
  <thead>
    <tr>
      <th colspan="2">Slots</th>
    </tr>
  </thead>
  <tbody>
    <tr>
      <td>First</td>
      <td>2</td>
    </tr>
  </tbody>
</table>`;

/** Made-up entries, laid out as the SRD's files are. */
export const LITTLE_SRD = {
  ...Object.fromEntries(SRD_FILES.map((file) => [file, `# About ${file}\n\nA chapter.\n`])),
  'rules-glossary.md': '# Glossary\n\n#### Prone [Condition]\n\nYou lie on the café floor.\n',
  'playing-the-game.md': '# Playing\n\n## Moving\n\n### Prone\n\nGetting up takes a while.\n',
  'classes.md': `# Classes\n\n## Tinker\n\n${TABLE}\n\n### Becoming a Tinker …\n\nFind a hammer.\n\n### Tinker Class Features\n\nThese.\n\n#### Level 2: Knack\n\nMend a pot.\n\n## Tailor\n\nSews.\n\n#### Level 3: Knack\n\nMend a coat.\n`,
  'character-origins.md': '# Origins\n\n### Species Descriptions\n\n#### Otterfolk\n\nThey swim.\n',
  'feats.md': '# Feats\n\n#### Whistler\n\n_Origin Feat_\n\nYou are loud.\n',
  'equipment.md': '# Equipment\n\n## Adventuring Gear\n\n#### Rope (1 GP)\n\nIt is long.\n',
  'spells.md': `## Spell Descriptions\n\n#### Bless\n\n_Level 1 Enchantment (Cleric)_\n\nFriends feel lucky.\n\n#### Summon Teapot\n\n_Level 2 Conjuration (Tinker)_\n\n**Range:** 10 feet\n**Duration:** 1 hour\n\nA teapot scalds your enemies. <img src="/x" onerror="alert(1)"><script>alert(2)</script>\n\n## Teapot\n\n_Tiny Construct_\n\n#### Actions\n\n**_Pour._** It pours.\n`,
  'magic-items.md':
    '# Items\n\n## Magic Items A–Z\n\n#### Endless Spoon\n\n_Wondrous Item, Rare_\n\nIt stirs a teapot.\n',
  'monsters-A-Z.md': `# Monsters\n\n## Goblins\n\n### Goblin Warrior\n\n_Small Fey_\n\n**AC** 15 <br>\n**HP** 10\n\n${TABLE}\n\n#### Actions\n\n<hr>\n\n**_Poke._** Ouch.\n`,
  'animals.md': '# Animals\n\n## Heron\n\n_Small Beast_\n\n### Actions\n\nIt waits.\n',
};

export const sourceOf = (files) => async (name) => Buffer.from(files[name]);

export async function ingestLittleSrd(databaseUrl) {
  await storeSrd(databaseUrl, await readSrd(sourceOf(LITTLE_SRD), () => {}));
}

// Preloaded into `pnpm eval`: edits files as they are read, so that a test can plant a regression in the real source.
import fs from 'node:fs';
import { registerHooks, syncBuiltinESMExports } from 'node:module';

function planted(file, content) {
  const edits = JSON.parse(process.env.PLANT).filter(([name]) => String(file).endsWith(name));
  return edits.reduce((text, [name, from, to]) => {
    if (!String(text).includes(from) && !String(text).includes(to))
      throw new Error(`${name} has no "${from}".`);
    return String(text).includes(to) ? text : String(text).replace(from, to);
  }, content);
}

const read = fs.readFileSync;
fs.readFileSync = (file, options) =>
  String(file).endsWith('.md') ? planted(file, read(file, options)) : read(file, options);
syncBuiltinESMExports();
registerHooks({
  load(url, context, nextLoad) {
    const loaded = nextLoad(url, context);
    return { ...loaded, source: planted(url, loaded.source) };
  },
});

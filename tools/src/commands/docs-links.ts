import { existsSync, globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, SetupError } from '@ai-dm/api/settings';
import GithubSlugger from 'github-slugger';
import { marked, type Token } from 'marked';

function tokensOf(file: string): Token[] {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

function anchorsOf(file: string): string[] {
  const slugger = new GithubSlugger();
  return tokensOf(file).flatMap((token) =>
    token.type === 'heading' ? [slugger.slug(String(token.text))] : [],
  );
}

/** Links to other sites are not followed. */
export function brokenLinks(root: string): string[] {
  return globSync(['*.md', 'docs/**/*.md', 'evals/*.md'], { cwd: root }).flatMap((page) => {
    const file = path.join(root, page);
    const links = tokensOf(file).flatMap((token) =>
      token.type === 'link' || token.type === 'image' ? [String(token.href)] : [],
    );
    const isBroken = (link: string): boolean => {
      const [target = '', anchor] = decodeURI(link).split('#');
      const linked = target ? path.resolve(path.dirname(file), target) : file;
      return (
        !existsSync(linked) ||
        (anchor !== undefined && linked.endsWith('.md') && !anchorsOf(linked).includes(anchor))
      );
    };
    return links.filter((link) => !URL.canParse(link) && isBroken(link)).map((link) => `${page}: ${link}`);
  });
}

export function checkLinks(): void {
  const broken = brokenLinks(ROOT);
  if (broken.length > 0) throw new SetupError(`Broken links:\n${broken.join('\n')}`);
  console.log('Every link in the docs leads somewhere.');
}

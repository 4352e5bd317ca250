import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const isCallOf = (node, name) => ts.isCallExpression(node) && node.expression.getText() === name;

/** What `deferred` loads brings all texts with it. */
function nodesIn(node, found = []) {
  found.push(node);
  if (!isCallOf(node, 'deferred')) node.forEachChild((child) => void nodesIn(child, found));
  return found;
}

function importOf(node) {
  if (isCallOf(node, 'import')) return node.arguments[0].text;
  const imports = ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
  return imports && !node.importClause?.isTypeOnly ? node.moduleSpecifier?.text : undefined;
}

/** How a key may begin. A whole key ends in a dot, and one that could be anything is empty. */
function beginningsOf(key) {
  if (key && ts.isStringLiteralLike(key)) return [`${key.text}.`];
  if (key && ts.isTemplateExpression(key)) return [key.head.text];
  if (key && ts.isConditionalExpression(key)) return [key.whenTrue, key.whenFalse].flatMap(beginningsOf);
  return [''];
}

/** A translator that is handed on, and not called, may be asked for anything. */
function keysAskedOf(translator) {
  const { parent } = translator;
  if (ts.isPropertyAccessExpression(parent) && parent.expression === translator) return keysAskedOf(parent);
  return ts.isCallExpression(parent) && parent.expression === translator
    ? beginningsOf(parent.arguments[0])
    : [''];
}

function textsOf(call) {
  const { name, parent } = ts.isVariableDeclaration(call.parent) ? call.parent : {};
  const uses = name
    ? nodesIn(parent.parent.parent).filter(
        (node) => node !== name && ts.isIdentifier(node) && node.text === name.text,
      )
    : [call];
  const [namespace] = call.arguments;
  const texts = (namespace ? beginningsOf(namespace) : ['']).flatMap((space) =>
    namespace && !ts.isStringLiteralLike(namespace)
      ? [space]
      : uses.flatMap(keysAskedOf).map((key) => space + key),
  );
  if (texts.includes(''))
    throw new Error(
      `${call.getSourceFile().fileName} could ask for any text. Name a namespace, or defer it.`,
    );
  return texts;
}

/** The beginnings of the keys that these files, and all that they import, can ask for. In doubt it gives more. */
export function textsReachedFrom(entries) {
  const [files, texts] = [new Set(entries), []];
  for (const file of files) {
    const nodes = nodesIn(
      ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true),
    );
    texts.push(...nodes.filter((node) => isCallOf(node, 'useTranslations')).flatMap(textsOf));
    // Such a file hands what it imports texts of its own.
    if (nodes.some((node) => isCallOf(node, 'allTexts'))) continue;
    for (const target of nodes.map(importOf))
      if (target?.startsWith('.') && /\.tsx?$/.test(target)) files.add(path.resolve(file, '..', target));
  }
  return [...new Set(texts)];
}

import { CommonFlags, NodeKind } from 'assemblyscript';

const uncapitalised = (name) => name[0].toLowerCase() + name.slice(1);
const nameOf = (type) => type?.name.identifier.text;
const notFourBytes = /^(bool|[iu](8|16|64)|f64|Action)$/;

/** What the engine library's shared code reads, whichever engine it serves. */
const shared = 'Decision, Effect, Event, Game, HouseRule, Operator, Refusal, Rules, Stage, Step, Term, Trigger, Value';

/**
 * The core's exported enums and classes as lists of names, so that TypeScript repeats no code and no offset.
 * A member's code, or a field's word, is its place in the list.
 */
export function namesIn(sources) {
  const statements = sources.filter(({ isLibrary }) => !isLibrary).flatMap((source) => source.statements);
  const classes = new Map(
    statements.filter(({ kind }) => kind === NodeKind.ClassDeclaration).map((node) => [node.name.text, node]),
  );
  const fieldsOf = (node) =>
    node
      ? [
          ...fieldsOf(classes.get(nameOf(node.extendsType))),
          ...node.members.filter(({ kind }) => kind === NodeKind.FieldDeclaration),
        ]
      : [];

  function listOf(node) {
    if (!(node.flags & CommonFlags.Export)) return undefined;
    if (node.kind === NodeKind.EnumDeclaration && !node.values.some(({ initializer }) => initializer)) {
      return node.values.map(({ name }) => uncapitalised(name.text));
    }
    if (
      node.kind === NodeKind.ClassDeclaration &&
      !fieldsOf(node).some(({ type }) => notFourBytes.test(nameOf(type)))
    ) {
      return fieldsOf(node).map(({ name }) => name.text);
    }
  }

  return statements
    .filter(listOf)
    .map((node) => `export const ${node.name.text} = ${JSON.stringify(listOf(node))} as const;`)
    .concat(`export const shared = { ${shared} };`)
    .join('\n');
}

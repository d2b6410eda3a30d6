import { CommonFlags, NodeKind } from 'assemblyscript';
import { membersOf, statementsIn } from './core-syntax.js';

const uncapitalised = (name) => name[0].toLowerCase() + name.slice(1);
const nameOf = (type) => type?.name.identifier.text;
const notFourBytes = /^(bool|[iu](8|16|64)|f64|Action|Met)$/;

/** These are bits of a mask. */
const mostMembers = { Event: 64, Trigger: 32, Modifiable: 32 };

const declared = (sources, kind) =>
  new Map(
    statementsIn(sources).flatMap((node) =>
      node.kind === kind && node.flags & CommonFlags.Export ? [[node.name.text, node]] : [],
    ),
  );
const ownFields = (node) => node.members.filter(({ kind }) => kind === NodeKind.FieldDeclaration);

/**
 * The exported enums and classes of some sources as lists of names, and their exported numbers, so that TypeScript
 * repeats no code and no offset. A member's code, or a field's word, is its place in the list.
 */
export function namesIn(all, sources) {
  const [classes, enums] = [NodeKind.ClassDeclaration, NodeKind.EnumDeclaration].map((kind) => declared(all, kind));
  const fieldsOf = (node) => (node ? [...fieldsOf(classes.get(nameOf(node.extendsType))), ...ownFields(node)] : []);
  const codesOf = (node) =>
    node ? [...codesOf(enums.get(node.values[0].initializer?.expression.text)), ...membersOf(node)] : [];
  const own = declared(sources, NodeKind.ClassDeclaration);
  /** The nearest class that this one extends and that other sources declare. */
  const sharedBase = (node) => {
    const base = classes.get(nameOf(node.extendsType));
    return base && own.has(base.name.text) ? sharedBase(base) : base;
  };
  const lists = [
    ...[...declared(sources, NodeKind.EnumDeclaration)].map(([name, node]) => [name, codesOf(node).map(uncapitalised)]),
    ...[...own]
      .filter(([, node]) => !fieldsOf(node).some(({ type }) => notFourBytes.test(nameOf(type))))
      .map(([name, node]) => [name, fieldsOf(node).map(({ name }) => name.text), sharedBase(node)]),
  ];
  for (const [name, list] of lists) {
    if (list.length > mostMembers[name]) throw new Error(`${name} has more than ${mostMembers[name]} members.`);
  }
  const numbers = statementsIn(sources)
    .flatMap(({ kind, declarations }) => (kind === NodeKind.Variable ? declarations : []))
    .filter(
      ({ flags, initializer }) =>
        flags & CommonFlags.Export && flags & CommonFlags.Const && /^-?\d+$/.test(initializer?.range),
    );
  // A page loads the fields of a shared class once.
  const listed = (list, base) =>
    base
      ? `/* @__PURE__ */ (() => [...shared.${base.name.text}, ${JSON.stringify(list.slice(fieldsOf(base).length)).slice(1)} as const)()`
      : `${JSON.stringify(list)} as const`;
  return [
    ...(lists.some(([, , base]) => base) ? ["import * as shared from './shared';"] : []),
    ...lists.map(([name, list, base]) => `export const ${name} = ${listed(list, base)};`),
    ...numbers.map(({ name, initializer }) => `export const ${name.text} = ${initializer.range};`),
  ].join('\n');
}

/** What the runtime's shared code reads that differs between engines, with the enum of each setting that is a choice. */
export function engineNamesIn(sources) {
  const enums = declared(sources, NodeKind.EnumDeclaration);
  const choicesOf = (settings, prefix) =>
    ownFields(declared(sources, NodeKind.ClassDeclaration).get(settings))
      .filter(({ type }) => enums.has(nameOf(type)))
      .map(({ name, type }) => `${name.text}: ${prefix}${nameOf(type)}`);
  const choices = [...choicesOf('SharedSettings', 'shared.'), ...choicesOf('Settings', '')];
  return `export const names = {
  Decision, Effect, Event, Kind, Modifiable, Refusal, Stage, Trigger, Value,
  choices: { ${choices.join(', ')} },
};`;
}

import { readFileSync } from 'node:fs';
import type { ClassField, ClassMethod, CustomElementDeclaration, Package } from 'custom-elements-manifest';
import ts from 'typescript';

export type Element = CustomElementDeclaration & { tagName: string; fields: ClassField[]; methods: ClassMethod[] };

const parse = (file: string) => ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);

/** A doc comment's text, and its tags as `@tag {type} name - description`. */
function docsOf(node: ts.Node) {
  const comment = ts.getJSDocCommentsAndTags(node)[0]?.getText() ?? '';
  const [text, ...tags] = comment.replace(/^\/\*\*|\*\/$|^ *\* ?/gm, '').split(/^@/m);
  const oneLine = (text: string) => text.trim().replace(/\s+/g, ' ');
  return {
    description: oneLine(text),
    tagged: (tag: string) =>
      tags.flatMap((line) => {
        const [, kind, type, name, description = ''] =
          /^(\w+) (?:\{(.*)\} )?(\S+)(?: - (.*))?$/.exec(oneLine(line)) ?? [];
        if (!kind) throw new Error(`This tag cannot be read: @${line}`);
        return kind === tag ? [{ name, description, ...(type && { type: { text: type } }) }] : [];
      }),
  };
}

/** What an element's doc tags make public, and its documented public methods. Nothing else of the class is promised. */
export function elementIn(file: string): Element {
  const declaration = parse(file).statements.find(ts.isClassDeclaration)!;
  const { description, tagged } = docsOf(declaration);
  const declaredType = (name: string) =>
    declaration.members
      .filter(ts.isPropertyDeclaration)
      .find((member) => member.name.getText() === name)
      ?.type?.getText() ?? 'string | null';
  const attributes = tagged('attr').map((attribute) => ({ ...attribute, fieldName: attribute.name }));
  const fields = [
    ...attributes
      .filter(({ name }) => name !== 'lang')
      .map(({ name, description }) => ({ name, description, attribute: name, type: { text: declaredType(name) } })),
    ...tagged('prop'),
  ].map((field) => ({ kind: 'field' as const, ...field }));
  const methods = declaration.members
    .filter(ts.isMethodDeclaration)
    .filter(
      (method) =>
        !(
          ts.getCombinedModifierFlags(method) &
          (ts.ModifierFlags.NonPublicAccessibilityModifier | ts.ModifierFlags.Override)
        ),
    )
    .map((method) => ({
      kind: 'method' as const,
      name: method.name.getText(),
      description: docsOf(method).description,
      parameters: method.parameters.map(({ name, type }) => ({
        name: name.getText(),
        type: { text: type!.getText() },
      })),
      return: { type: { text: method.type!.getText() } },
    }));
  return {
    kind: 'class',
    customElement: true,
    name: declaration.name!.text,
    tagName: tagged('element')[0].name,
    description,
    superclass: { name: 'HTMLElement' },
    attributes,
    fields,
    methods,
    events: tagged('fires').map((event) => ({ ...event, type: event.type! })),
    cssParts: tagged('csspart'),
    cssProperties: tagged('cssprop'),
  };
}

export const manifestOf = (elements: Element[], path: string): Package => ({
  schemaVersion: '2.1.0',
  modules: [
    {
      kind: 'javascript-module',
      path,
      declarations: elements.map(({ fields, methods, ...element }) => ({
        ...element,
        members: [...fields, ...methods],
      })),
      exports: elements.flatMap(({ name, tagName }) => [
        { kind: 'js' as const, name, declaration: { name } },
        { kind: 'custom-element-definition' as const, name: tagName, declaration: { name } },
      ]),
    },
  ],
});

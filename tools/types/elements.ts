import type { Element } from './manifest';

const documented = (description: string | undefined, line: string, indent = '  ') =>
  `${indent}/** ${description} */\n${indent}${line}\n`;

const classOf = ({ name, description, fields, methods }: Element) =>
  documented(description, `export declare class ${name} extends HTMLElement {`, '') +
  fields.map((field) => documented(field.description, `${field.name}?: ${field.type!.text};`)).join('') +
  methods
    .map((method) => {
      const parameters = method.parameters!.map(({ name, type }) => `${name}: ${type!.text}`);
      return documented(method.description, `${method.name}(${parameters.join(', ')}): ${method.return!.type!.text};`);
    })
    .join('') +
  '}\n';

/** The types of `roadbook/elements`. They show what the manifest does, and so nothing of Lit or of the inside. */
export function declarationsOf(elements: Element[]): string {
  const events = new Map(elements.flatMap((element) => element.events!).map((event) => [event.name, event.type.text]));
  return `import type { Bot, GameRecord, Result, Ruleset } from './index.js';

interface Player {
  name: string;
  bot?: Bot;
}

${elements.map(classOf).join('\n')}
interface RoadbookEvents {
${[...events].map(([name, type]) => `  '${name}': ${type};`).join('\n')}
}

declare global {
  interface HTMLElementTagNameMap {
${elements.map(({ tagName, name }) => `    '${tagName}': ${name};`).join('\n')}
  }
  interface GlobalEventHandlersEventMap extends RoadbookEvents {}
}

type ReactProps<Element> = Partial<Omit<Element, keyof HTMLElement>> & {
  [Name in keyof RoadbookEvents as \`on\${Name}\`]?: (event: RoadbookEvents[Name]) => void;
} & {
  key?: string | number;
  ref?: { current: Element | null } | ((element: Element | null) => void);
  id?: string;
  lang?: string;
  className?: string;
  style?: object;
  hidden?: boolean;
  children?: unknown;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${elements.map(({ tagName, name }) => `      '${tagName}': ReactProps<${name}>;`).join('\n')}
    }
  }
}

export {};
`;
}

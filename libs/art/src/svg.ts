export type Attributes = Record<string, string | number | undefined>;

/** A picture as plain data, so that one drawing serves the screen, the report and the printer. */
export interface SvgNode {
  tag: string;
  attributes: Attributes;
  /** A string is always text, never markup. */
  children: (SvgNode | string)[];
}

export type Child = SvgNode | string | false | null | undefined | readonly Child[];

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

const namespace = 'http://www.w3.org/2000/svg';

export function el(tag: string, attributes: Attributes = {}, ...children: Child[]): SvgNode {
  return { tag, attributes, children: gather(children, []) };
}

function gather(child: Child, into: SvgNode['children']) {
  if (Array.isArray(child)) for (const each of child) gather(each, into);
  else if (child) into.push(child as SvgNode | string);
  return into;
}

/** A whole picture. With a label it is an image to a screen reader; without one it is decoration. */
export function picture(box: Size | Box, label: string | undefined, ...children: Child[]): SvgNode {
  const { x, y, width, height } = { x: 0, y: 0, ...box };
  const naming = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': 'true' };
  return el('svg', { viewBox: [x, y, width, height].map(rounded).join(' '), ...naming }, children);
}

export const rounded = (value: number) => Math.round(value * 100) / 100;

export const at = ({ x, y }: Point, ...children: Child[]) =>
  el('g', { transform: `translate(${rounded(x)} ${rounded(y)})` }, children);

/** Path data for straight lines through the points. */
export const through = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(' ')}`;

const written = ({ attributes }: SvgNode) =>
  Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, typeof value === 'number' ? String(rounded(value)) : value]],
  );

/**
 * Builds elements one by one, which a strict content security policy allows. Lit takes the result as a child.
 * Given HTML's namespace, it builds HTML down to each `svg`.
 */
export function toDom(node: SvgNode, within = namespace): SVGElement {
  if (node.tag === 'svg') within = namespace;
  const element = document.createElementNS(within, node.tag) as SVGElement;
  for (const [name, value] of written(node)) element.setAttribute(name, value);
  for (const child of node.children) element.append(typeof child === 'string' ? child : toDom(child, within));
  return element;
}

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (text: string) =>
  text
    .replace(/[&<>"]/g, (sign) => entities[sign])
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');

/** Markup for a file, a PDF or a report. Colours are the plain light ones, unless it is `themed` for a page. */
export function toSvg(root: SvgNode, { themed = false } = {}): string {
  const markup = (node: SvgNode | string): string => {
    if (typeof node === 'string') return escaped(node);
    const attributes = written(node).map(([name, value]) => {
      const plain = !themed && /^(fill|stroke|(stop-)?color)$/.test(name) && /^var\(.*?(#\w+)/.exec(value);
      return ` ${name}="${escaped(plain ? plain[1] : value)}"`;
    });
    if (node === root && node.tag === 'svg') attributes.unshift(` xmlns="${namespace}"`);
    return `<${node.tag}${attributes.join('')}>${node.children.map(markup).join('')}</${node.tag}>`;
  };
  return markup(root);
}

import { el, type Attributes, type SvgNode } from '@roadbook/art';
import { viewBoxOf } from './kit';

type Colour = number[];

/** Also the plain light colour of one that a page may theme. */
function colourOf(paint: Attributes[string]): Colour | undefined {
  const digits = /#([\da-f]{6})/i.exec(String(paint))?.[1];
  return digits?.match(/../g)!.map((pair) => parseInt(pair, 16));
}

const written = (colour: Colour) => `#${colour.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
const lightness = ([red, green, blue]: Colour) => (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
const paled = (colour: Colour, share: number) => written(colour.map((part) => 255 - (255 - part) * share));
const darkened = (colour: Colour) => written(colour.map((part) => part * Math.min(1, 0.45 / lightness(colour))));
/** Paper, land and grass, but not a player's yellow. */
const isGround = (colour: Colour) => lightness(colour) > 0.6 && Math.max(...colour) - Math.min(...colour) < 140;

/** A picture as a line drawing: areas become outlines round a faint tint, and shadows and washes go. */
export function lowInk(picture: SvgNode, millimetresWide: number): SvgNode {
  const hairline = (0.2 * viewBoxOf(picture).width) / millimetresWide;
  function redrawn(node: SvgNode | string, inherited: Attributes): (SvgNode | string)[] {
    if (typeof node === 'string') return [node];
    const { tag, attributes, children } = node;
    if (Number(attributes.opacity) < 0.3 && tag !== 'text' && attributes.fill !== 'none') return [];
    const { fill, stroke, 'stroke-width': width = 1 } = { ...inherited, ...attributes };
    if (tag === 'g' || tag === 'svg') {
      const inside = children.flatMap((child) => redrawn(child, { fill, stroke, 'stroke-width': width }));
      return [el(tag, attributes, inside)];
    }
    const [area, edge] = [colourOf(fill), colourOf(stroke)];
    const paint: Attributes = {};
    if (tag === 'text') Object.assign(paint, area ? { fill: darkened(area) } : { stroke: '#ffffff' });
    else if (area) {
      const outline = edge && lightness(edge) < lightness(area) ? edge : area;
      Object.assign(paint, {
        fill: isGround(area) ? '#ffffff' : paled(area, 0.14),
        stroke: darkened(outline),
        'stroke-width': hairline,
      });
    } else if (edge) {
      const broad = Number(width) > 6 * hairline;
      paint.stroke = broad ? paled(edge, 0.35) : lightness(edge) > 0.85 ? '#a0a0a0' : stroke;
    }
    return [el(tag, { ...attributes, ...paint }, children)];
  }
  return redrawn(picture, {})[0] as SvgNode;
}

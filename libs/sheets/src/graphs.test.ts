import { readFileSync } from 'node:fs';
import { compile } from '@roadbook/shipped/compile';
import { describe, expect, it } from 'vitest';
import { importFiles } from './test-files';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));
const read = (content, options = {}) => importFiles([{ name: 'map', bytes: Buffer.from(content) }], options);
const statements = (content, options?) =>
  read(content, options)
    .text.split('\n')
    .filter((line) => line.startsWith('  '))
    .map((line) => line.trim());
const roads = (content, options?) => statements(content, options).filter((line) => line.startsWith('road'));
const graphml = (inside, edges = 'undirected') => `<graphml><graph edgedefault="${edges}">${inside}</graph></graphml>`;

it.each(['roads.dot', 'roads.graphml'])('%s gives the board that the same roads give as a table', (name) => {
  const expected = read(sample('roads.csv'), { scale: 20 }).text;
  expect(read(sample(name), { scale: 20 }).text).toBe(expected);
  expect(
    read(Buffer.from(`\ufeff${String(sample(name)).replaceAll('\n', '\r\n')}`, 'utf16le'), { scale: 20 }).text,
  ).toBe(expected);
});

describe('DOT', () => {
  it('follows chains, groups and defaults, which end with their subgraph', () => {
    expect(roads('graph { subgraph { edge [len=3]; a -- b -- c } d -- { a b } }')).toEqual([
      'road a - b: 2',
      'road b - c: 2',
      'road d - a',
      'road d - b',
    ]);
  });

  it('makes arrows one-way, unless they go both ways', () => {
    expect(roads('digraph { a -> b; b -> c; c -> b; c -> d [dir=both]; d -> a [dir=back] }')).toEqual([
      'road a -> b',
      'road b - c',
      'road c - d',
      'road a -> d',
    ]);
  });

  it('keeps opposite arrows of different lengths as two one-way roads, which compile', async () => {
    const dot =
      'digraph { A -> B [distance=3]; B -> A [distance=9]; B -> C [distance=5, dir=both]; C -> B [distance=2] }';
    expect(roads(dot)).toEqual(['road A -> B: 2', 'road B -> A: 8', 'road B -> C: 4', 'road C -> B: 1']);
    expect((await compile(read(dot, { game: 'G' }).text)).diagnostics).toEqual([]);
  });

  it('prefers latitude and longitude to a position, whose y grows upward', () => {
    expect(statements('graph { a [pos="0,10!"]; b [pos="5,0"] }')).toEqual(['city a at 0, 0', 'city b at 5, 10']);
    expect(statements('graph { a [pos="0,10", lat=50, lon=-3.5] }')).toEqual(['city a at 50 N 3.5 W']);
  });

  it('takes a distance from a numeric label, or from the attribute that is named', () => {
    expect(roads('graph { a -- b [label=3] }')).toEqual(['road a - b: 2']);
    expect(roads('graph { a -- b [label="A1", hours=4] }', { columns: { distance: 'hours' } })).toEqual([
      'road a - b: 3',
    ]);
  });

  it('joins a label over two lines, and keeps nodes with one label apart', () => {
    expect(statements('graph { a [label="New\nport"]; b [label="New\\nport"] }')).toEqual([
      'city "New port (a)"',
      'city "New port (b)"',
    ]);
  });

  it.each([
    ['a:p:ne -- b:sw', ['a - b']],
    ['1.1 -- 1.10 -- 01067', ['"1.1" - "1.10"', '"1.10" - "01067"']],
    ['a [label="K&ouml;ln"]; b [label=<<b>M&#252;nchen</b>>]; a -- b', ['Köln - München']],
    ['a [label="\\N city"]; a -- "b \\"c\\""', ['"a city" - "b \\"c\\""']],
    ['subgraph s {a; b} c -- subgraph s {}', ['c - a', 'c - b']],
    ['"New " + "York" -- c; a, b -- c', ['"New York" - c', 'a - c', 'b - c']],
    ['EDGE [len=2] /* x */ a /* y */ -- // z\n b', ['a - b: 1']],
    ['a -- b } digraph { b -> c', ['a - b', 'b -> c']],
  ])('reads %s as Graphviz does', (inside, expected) => {
    expect(roads(`graph { ${inside} }`)).toEqual(expected.map((road) => `road ${road}`));
  });

  it.each([
    ['graph {\n a -- ;\n}', 'This is not valid DOT: line 2, column 7 has an unexpected ";"'],
    ['graph { a -- b', 'This is not valid DOT: it ends before'],
    ['graph { }', 'The graph has no nodes.'],
    [`graph ${'{'.repeat(60)} a ${'}'.repeat(60)}`, 'Subgraphs may be nested 8 deep at most.'],
    [
      `graph { {${[...Array(300).keys()].join(' ')}} -- {${[...Array(300).keys()].join(' ')}} }`,
      'A graph may have 50,000 edges at most.',
    ],
  ])('refuses bad file %#', (content, message) => {
    expect(() => read(content)).toThrow(`map: ${message}`);
  });
});

describe('GraphML', () => {
  it("reads yEd's labels, positions, groups and lines without arrows", () => {
    const node = (id, x) =>
      `<node id="${id}"><data key="d6"><y:ShapeNode><y:Geometry x="${x}" y="0" width="20" height="20"/><y:NodeLabel>Town ${id}</y:NodeLabel></y:ShapeNode></data></node>`;
    const edge = `<edge source="a" target="b"><data key="d9"><y:PolyLineEdge><y:Arrows source="none" target="none"/><y:EdgeLabel>4</y:EdgeLabel></y:PolyLineEdge></data></edge>`;
    expect(
      statements(graphml(`<node id="group"><graph>${node('a', 0)}</graph></node>${node('b', 90)}${edge}`, 'directed')),
    ).toEqual(['city "Town a" at 10, 10', 'city "Town b" at 100, 10', 'road "Town a" - "Town b": 3']);
  });

  it('follows an arrowhead at the source, makes a place of a group with an edge, and notes a hyperedge', () => {
    const edge = `<edge source="a" target="g"><data key="d"><y:Edge><y:Arrows source="standard" target="none"/></y:Edge></data></edge>`;
    const file = graphml(
      `<node id="a"/><node id="g"><graph><node id="b"/></graph></node>${edge}<hyperedge/>`,
      'directed',
    );
    expect(roads(file)).toEqual(['road g -> a']);
    expect(read(file).notes).toContain('map: Skipped 1 hyperedge: a road joins two places.');
  });

  it('is decoded as it declares', () => {
    const file = `<?xml version="1.0" encoding="ISO-8859-2"?>${graphml('<node id="\xa3\xf3d\xbc"/>')}`;
    expect(statements(Buffer.from(file, 'latin1'))).toEqual(['city Łódź']);
  });

  it('makes directed edges one-way, and takes any name as a name', () => {
    const edges = '<edge source="__proto__" target="b"/><edge source="b" target="c" directed="false"/>';
    expect(roads(graphml(`<node id="__proto__"/><node id="b"/><node id="c"/>${edges}`, 'directed'))).toEqual([
      'road __proto__ -> b',
      'road b - c',
    ]);
  });

  it.each([
    [
      '<graphml><graph><node id="a"></graph></graphml>',
      'This is not well-formed XML. Missing end tag for element node (line 1, column 30).',
    ],
    ['<?xml version="1.0"?><svg/>', 'This XML holds "svg", not GraphML.'],
    [
      '<!DOCTYPE g [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><graphml>&b;</graphml>',
      'This XML declares entities of its own',
    ],
    [graphml('<node id="a"/><edge source="a" target="z"/>'), 'An edge leads to "z", but no node has that id.'],
    [graphml('<node/>'), 'A node has no id.'],
    [graphml('<a>'.repeat(100_000)), 'This file is nested too deeply to read.'],
  ])('refuses bad file %#', (content, message) => {
    expect(() => read(content)).toThrow(`map: ${message}`);
  });
});

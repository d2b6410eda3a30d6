import type { Child } from '../svg';
import { scatter, times } from './geometry';
import { black, box, cream, d, disc, edged, fir, line, moved, shade, shape, soft, tree } from './shapes';

/** A picture that fills `w` by `h` units, whatever their proportion. */
type Scene = (w: number, h: number, random: () => number) => Child;

/** About `each` things for a cell, but not so many that the largest monument slows a page. */
const some = (w: number, h: number, each: number) => Math.min(120, Math.ceil(((w * h) / 1e4) * each));

/** A smooth closed curve that swings about an ellipse. */
function blob(w: number, h: number, inset: number, wobble: number[]) {
  const points = wobble.map((swing, i) => {
    const angle = (i / wobble.length) * 2 * Math.PI;
    return [w / 2 + Math.cos(angle) * (w * swing - inset), h / 2 + Math.sin(angle) * (h * swing - inset)];
  });
  const towardsNext = (i: number) => {
    const [[x, y], [u, v]] = [points.at(i)!, points[(i + 1) % points.length]];
    return d`${(x + u) / 2} ${(y + v) / 2}`;
  };
  return `M${towardsNext(-1)}${points.map(([x, y], i) => d`Q${x} ${y} ` + towardsNext(i)).join('')}Z`;
}

const blossoms: [string, string][] = [
  ['#3f7d3c', '#62a14b'],
  ['#d9799b', '#f5b3c8'],
  ['#2f6b3f', '#4c8f4e'],
  ['#c9822b', '#e9ad45'],
];

const corners = (w: number, h: number, inset: number) => [
  [inset, inset],
  [w - inset, inset],
  [w - inset, h - inset],
  [inset, h - inset],
];

const park: Scene = (w, h, random) => {
  const r = Math.min(w, h) * 0.2;
  const paths = d`M${w / 2} 8V${h - 8}M8 ${h / 2}H${w - 8}`;
  const trees = times(some(w, h, 4) - 4, () => [16 + random() * (w - 32), 16 + random() * (h - 32)]).filter(
    ([x, y]) => Math.min(Math.abs(x - w / 2), Math.abs(y - h / 2)) > 14 && Math.hypot(x - w / 2, y - h / 2) > r + 16,
  );
  return [
    box(0, 0, w, h, '#7fbb58'),
    line(paths, '#f1e3bb', 9),
    box(6, 6, w - 12, h - 12, 'none', { rx: 5, ...edged('#376f38', 5) }),
    disc(w / 2, h / 2, r + 4, '#f1e3bb'),
    disc(w / 2, h / 2, r, 'none', { ...edged('#d8434b', 3), 'stroke-dasharray': '0.1 5' }),
    disc(w / 2, h / 2, r * 0.68, '#55b4dc', edged(cream, 2.5)),
    disc(w / 2, h / 2, r * 0.34, 'none', edged('#c8ecf8', 1.5)),
    disc(w / 2, h / 2, 2.4, cream),
    [...corners(w, h, 24), ...trees].map(([x, y], i) => tree(x, y, 11, blossoms[i % 4])),
  ];
};

const canyon: Scene = (w, h, random) => {
  const [long, wide] = [Math.max(w, h), Math.min(w, h)];
  const bends = Math.min(80, Math.round(long / 12));
  const middle = times(bends + 1, (i) => [(i * long) / bends, wide * (0.5 + 0.14 * Math.sin(i * 0.62 + 0.5))]);
  const terrace = (reach: number) => {
    const rim = (side: number) => middle.map(([x, y]) => d`${x} ${y + side * wide * (reach + random() * 0.05)}`);
    return `M${[...rim(-1), ...rim(1).reverse()].join('L')}Z`;
  };
  const river = `M${middle.map(([x, y]) => d`${x} ${y}`).join('L')}`;
  const [x, y] = middle[Math.round(bends * 0.3)];
  const footbridge = d`M${x} ${y - wide * 0.37}V${y + wide * 0.37}`;
  return moved(
    w < h ? 'matrix(0 1 1 0 0 0)' : 'scale(1)',
    box(0, 0, long, wide, '#efc183'),
    times(some(w, h, 9), () => tree(random() * long, random() * wide, 2.6, ['#6b8a3d', '#93ad55'])),
    ['#db8f4e', '#c06636', '#96442a', '#642b20'].map((rock, i) =>
      shape(terrace(0.29 - i * 0.075), rock, edged('#f6d6a2', 0.9 - i * 0.2)),
    ),
    line(river, '#45b3c4', wide * 0.06, soft),
    line(river, '#c6f0f2', 1.2, { 'stroke-dasharray': '5 13', ...soft }),
    moved('translate(5 3)', line(footbridge, black, 5, shade)),
    line(footbridge, '#4d3018', 7),
    line(footbridge, '#f3dcae', 5, { 'stroke-dasharray': '2.4 1' }),
  );
};

const lake: Scene = (w, h, random) => {
  const wobble = times(11, (i) => (i % 2 ? 0.39 : 0.46) + random() * 0.05);
  const size = Math.min(w, h, 300) / 200;
  const wave = () => d`M${w * (0.22 + random() * 0.48)} ${h * (0.25 + random() * 0.52)}q3-3 6 0t6 0`;
  return [
    box(0, 0, w, h, '#8fc266'),
    shape(blob(w, h, 0, wobble), '#f0e0ae'),
    ['#8fd6e6', '#56b4d9', '#3a95c9'].map((water, i) =>
      shape(blob(w, h, (6 + i * i * 4 + i * 7) * size, wobble), water),
    ),
    line(times(some(w, h, 2.5), wave).join(''), '#d9f3fb', 1.5, soft),
    moved(
      d`translate(${w * 0.64} ${h * 0.66}) scale(${size})`,
      shape('M-19 2C-20-12 8-17 18-6S10 13-4 12-18 9-19 2Z', '#f0e0ae'),
      fir(-5, 4, 22),
      fir(6, 6, 17),
    ),
    moved(
      d`translate(${w * 0.38} ${h * 0.43}) scale(${size})`,
      line('M-22 9h40M-12 13h22', '#d9f3fb', 1.5, soft),
      shape('M-16 0h32l-7 8h-19z', '#c1272d'),
      shape('M1-2V-32Q13-18 15-2ZM-2-2V-25L-14-2Z', cream),
    ),
    corners(w, h, 15 * size).map(([x, y], i) => [
      tree(x + (x < w / 2 ? 15 : -15) * size, y + (y < h / 2 ? -5 : 5) * size, 7 * size),
      tree(x, y, 11 * size, blossoms[i & 2]),
    ]),
  ];
};

const peak = (x: number, y: number, size: number) =>
  moved(
    d`translate(${x} ${y}) scale(${size / 100})`,
    shape('M-72 0L-42-44-33-48 0-100 22-68 30-64 74 0Q0 16-72 0Z', '#a39d98'),
    shape('M0-100 22-68 30-64 74 0Q40 7 10 8L18-20 2-42 8-66Z', '#6f6d78'),
    line('M-33-48-27-28-38-10M-8-38-14-18M36-40 42-18', '#5c5a66', 1.4, { ...soft, opacity: 0.5 }),
    shape('M0-100-24-62-14-66-9-54-1-64 5-54 8-66Z', '#ffffff'),
    shape('M0-100 22-68 30-64 34-57 22-60 17-50 11-60 5-54 8-66Z', '#cfdcec'),
  );

const mountain: Scene = (w, h, random) => {
  const size = Math.min(w * 0.62, h * 0.72);
  const lesser = times(Math.min(24, 2 * Math.round(Math.max(w, h) / size / 1.3)), (i) => i).map((i, _, all) => {
    const along = (i + 0.5) / all.length;
    const tall = size * (0.56 + random() * 0.14);
    return w >= h
      ? [tall * 0.74 + (i / (all.length - 1)) * (w - tall * 1.5), h * (i % 2 ? 0.8 : 0.62), tall]
      : [w / 2 + (i % 2 ? 1 : -1) * (w / 2 - tall * 0.78), tall * 0.72 + along * (h - tall * 0.72), tall];
  });
  const peaks = [...lesser, [w / 2, h / 2 + size * 0.4, size]].sort((a, b) => a[1] - b[1]);
  const covered = (x: number, y: number) =>
    peaks.some(([u, v, tall]) => y < v + tall * 0.08 && Math.abs(x - u) < (y - v + tall) * 0.74);
  const firs = times(some(w, h, 13), () => [9 + random() * (w - 18), 22 + random() * (h - 26)])
    .filter(([x, y]) => !covered(x, y))
    .map(([x, y]) => [x, y, 0]);
  return [
    box(0, 0, w, h, '#9cc473'),
    shape(
      blob(
        w,
        h,
        0,
        times(9, () => 0.46 + random() * 0.05),
      ),
      '#86b265',
    ),
    [...peaks, ...firs]
      .sort((a, b) => a[1] - b[1])
      .map(([x, y, tall]) => (tall ? peak(x, y, tall) : fir(x, y, 14 + random() * 6))),
  ];
};

const roofs = [
  ['#cf5b3e', '#a5402c'],
  ['#4f86b8', '#37638f'],
  ['#4ba08a', '#327767'],
  ['#9468b3', '#6e4a8c'],
  ['#dba434', '#b07c1c'],
];

/** A walled palace, for a monument that is no landscape we know. Its title picks the roofs. */
const landmark: Scene = (w, h, random) => {
  const [lit, shaded] = roofs[Math.floor(random() * roofs.length)];
  const r = Math.min(w, h) * 0.19;
  const tower = (x: number, y: number, size: number) =>
    moved(
      d`translate(${x} ${y}) scale(${size / 10})`,
      disc(2.5, 3, 11, black, shade),
      disc(0, 0, 11, '#efe6d2'),
      disc(0, 0, 9.5, shaded),
      shape('M0 0V-9.5A9.5 9.5 0 0 0-9.5 0ZM0 0 6.7-6.7A9.5 9.5 0 0 1 9.5 0ZM0 0V9.5A9.5 9.5 0 0 1-6.7 6.7Z', lit),
      disc(0, 0, 1.5, '#f7d66b'),
    );
  const [across, down] = w >= h ? [w * 0.29, r * 0.6] : [r * 0.6, h * 0.29];
  return [
    box(0, 0, w, h, '#8fc266'),
    box(15, 15, w - 30, h - 30, '#e3d3ac'),
    corners(w, h, 15 + r * 0.9).map(([x, y]) => r > 20 && tree(x, y, r * 0.3)),
    box(17, 18, w - 30, h - 30, 'none', { ...edged(black, 7), ...shade }),
    box(15, 15, w - 30, h - 30, 'none', edged('#efe6d2', 7)),
    box(15, 15, w - 30, h - 30, 'none', { stroke: '#a89a7c', 'stroke-width': 3, 'stroke-dasharray': '3 3' }),
    moved(
      d`translate(${w / 2} ${h / 2})`,
      box(3 - across, 4 - down, across * 2, down * 2, black, shade),
      box(-across, -down, across * 2, down * 2, shaded),
      box(-across, -down, w >= h ? across * 2 : across, w >= h ? down : down * 2, lit),
    ),
    tower(w / 2, h / 2, r * 0.85),
    corners(w, h, 16).map(([x, y]) => tower(x, y, 9.5)),
  ];
};

const scenes: [RegExp, Scene][] = [
  [/park|garden|garten|forest|wood|wald/i, park],
  [/canyon|gorge|desert|schlucht|klamm|wüste/i, canyon],
  [/lake|pond|loch|lagoon|\bsea\b|see\b|teich|meer/i, lake],
  [/mount|peak|hill|alps|volcano|berg|birge|gipfel|alpen|vulkan/i, mountain],
];

/** A title chooses a monument's picture and nothing else. */
export const drawScene = (title: string, width: number, height: number): Child =>
  (scenes.find(([words]) => words.test(title))?.[1] ?? landmark)(width, height, scatter(title));

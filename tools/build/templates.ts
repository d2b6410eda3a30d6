import type { Plugin } from 'rolldown';

const squeezeCss = (css: string) =>
  css
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,]) ?|(:) /g, '$1$2')
    .replace(/(?<=[ :(,-])0(?=\.\d)/g, '')
    .replaceAll(';}', '}');

/** Takes the indentation out of Lit's templates, which a minifier leaves alone as they are strings. */
export const squeezeTemplates: Plugin = {
  name: 'squeeze-templates',
  transform: {
    filter: { id: /libs[\\/]elements[\\/].*\.ts$/ },
    handler(code) {
      const edits: { start: number; end: number; text: string }[] = [];
      JSON.stringify(this.parse(code, { lang: 'ts' }), (_, node) => {
        if (node?.type === 'TaggedTemplateExpression' && /^(css|html|svg)$/.test(node.tag.name)) {
          for (const { start, value } of node.quasi.quasis) {
            const from = code.indexOf(value.raw, start);
            const text = node.tag.name === 'css' ? squeezeCss(value.raw) : value.raw.replace(/\n\s*/g, ' ');
            edits.push({ start: from, end: from + value.raw.length, text });
          }
        }
        return typeof node === 'bigint' ? undefined : node;
      });
      edits.sort((a, b) => b.start - a.start);
      return edits.reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), code);
    },
  },
};

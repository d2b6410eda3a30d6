import type { Frame } from './game-table';

/** A part of the table whose code is fetched when it is first drawn. */
export function onDemand(frame: Pick<Frame, 'words' | 'redraw'>, load: () => Promise<() => unknown>): () => unknown {
  let render: (() => unknown) | undefined;
  let loading: Promise<void> | undefined;
  return () => {
    loading ??= load()
      .then((loaded) => void (render = loaded))
      .catch((error: Error) => void (render = () => frame.words.unexpected(error.message)))
      .then(frame.redraw);
    return render ? render() : frame.words.loading;
  };
}

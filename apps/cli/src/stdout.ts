import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { reasonOf } from './files';

/** Makes any failed or short write to standard output one sentence, and exit status 1. */
export function watchStdout(): void {
  const stdout: NodeJS.WritableStream = process.stdout;
  // Where it is a file, Node writes once and ignores how much of it arrived.
  if (!(stdout instanceof Socket)) {
    process.stdout._write = (chunk: Buffer, _, done) => {
      try {
        writeFileSync(process.stdout.fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }
  // Passing the limit on a file's size must fail the write, and not end the process.
  process.on('SIGXFSZ', () => undefined);

  let reported = false;
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    // `roadbook compile auf-achse | head` is no fault.
    if (error.code === 'EPIPE' || reported) return;
    reported = true;
    console.error(`Standard output cannot be written: ${reasonOf(error)}`);
    process.exitCode = 1;
  });
}

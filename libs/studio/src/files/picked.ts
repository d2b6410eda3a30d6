/** One byte past the limit is enough to have a file refused. */
export const bytesOf = async (file: File, most: number) => new Uint8Array(await file.slice(0, most + 1).arrayBuffer());

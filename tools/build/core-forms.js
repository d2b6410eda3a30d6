/* What becomes of the compiler's WASM: a fast form, a small one, and the order of bytes in which both are deflated. */
import binaryen from 'assemblyscript/binaryen';

function optimised(bytes, unusedExports, { small }) {
  const module = binaryen.readBinary(bytes);
  const { SIMD128, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt, MutableGlobals } = binaryen.Features;
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt | MutableGlobals);
  for (const name of unusedExports) module.removeExport(name);
  binaryen.setOptimizeLevel(small ? 2 : 3);
  binaryen.setShrinkLevel(small ? 2 : 0);
  binaryen.setTrapsNeverHappen(small);
  binaryen.setFlexibleInlineMaxSize(small ? 0 : 120);
  binaryen.setOneCallerInlineMaxSize(100_000);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  module.optimize();
  if (small) module.optimize();
  // The compiler runs on the same binaryen.
  binaryen.setTrapsNeverHappen(false);
  return module.emitBinary();
}

/** About a third faster, and a sixth larger. */
export const inlined = (bytes, unusedExports) => optimised(bytes, unusedExports, { small: false });

export const shrunk = (bytes, unusedExports) => optimised(bytes, unusedExports, { small: true });

/**
 * Each byte after a `local.get`, `set` or `tee` goes to the end, last first. Code repeats itself much more without its locals'
 * indexes. `runtime/src/bindings.ts` undoes this.
 */
export function withIndexesLast(bytes) {
  const moved = new Uint8Array(bytes.length);
  let [front, back] = [0, bytes.length];
  bytes.forEach((byte, i) => (moved[bytes[i - 1] >= 0x20 && bytes[i - 1] <= 0x22 ? --back : front++] = byte));
  return moved;
}

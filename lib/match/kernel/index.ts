// What the WebAssembly module exports.
export { isPlain, SLOT_BYTES, slotOfPrefix, SLOTS } from './line'
export { find } from './search'
export { addPhrase, newlines, PHRASE_HEADER, sieve, stoppedAt, TABLES_END } from './sieve'
export { makeReadable, templateHash } from './text'

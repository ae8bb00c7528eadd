// Loads the kernel, whose functions are explained in kernel/.
import { kernel } from '../generated/kernel.js'

export interface Kernel {
  memory: WebAssembly.Memory
  TABLES_END: WebAssembly.Global
  PHRASE_HEADER: WebAssembly.Global
  SLOTS: WebAssembly.Global
  SLOT_BYTES: WebAssembly.Global
  stoppedAt: WebAssembly.Global
  newlines: WebAssembly.Global
  addPhrase(at: number, id: number, length: number): void
  sieve(start: number, end: number, finds: number, full: number): number
  isPlain(start: number, end: number): number
  slotOfPrefix(slots: number, start: number, end: number): number
  find(phrase: number, length: number, start: number, end: number): number
  makeReadable(start: number, body: number, end: number, output: number): number
  templateHash(start: number, end: number, mostWords: number): number
}

let compiled: WebAssembly.Module | undefined

export function newKernel(): Kernel {
  compiled ??= new WebAssembly.Module(Buffer.from(kernel, 'base64'))
  return new WebAssembly.Instance(compiled).exports as unknown as Kernel
}

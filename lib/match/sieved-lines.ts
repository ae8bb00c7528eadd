// Lines in the sieve's memory, where the kernel spares most of them their decoding and the parsing of their prefix.
import { ByteLines } from '../formats/byte-lines.js'
import type { Entry } from '../formats/entry.js'
import type { Profile } from '../formats/profile.js'
import type { Sieve } from './sieve.js'

export class SievedLines extends ByteLines {
  /** Whether the last line that was read has a byte for each character. */
  wasPlain = false

  constructor(
    private readonly sieve: Sieve,
    profile: Profile,
  ) {
    super(sieve.memory, profile)
  }

  override entry(start: number, end: number, number: number): Entry | null {
    const { kernel, memory, prefixes } = this.sieve
    this.wasPlain = kernel.isPlain(start, end) !== 0
    if (!this.wasPlain) return super.entry(start, end, number)
    if (!this.profile.journal) return this.parse(memory.latin1Slice(start, end), number)
    const known = prefixes.entryAt(start, end, number, this.clock)
    if (known) return known
    const entry = this.parse(memory.latin1Slice(start, end), number)
    if (entry) prefixes.learn(entry)
    return entry
  }
}

// The first and the last record of a count. Nearly every record is the last for a moment, so that one is made into
// evidence only when it is asked for.
import type { Entry } from '../formats/entry.js'
import { type Count, isEarlier, type Sighting, withoutContext } from './tally.js'

/** Makes evidence of one source's records. */
export interface Witness<R> {
  /** Whether the source has its newest line first. */
  reversed: boolean
  first(record: R): Sighting
  last(record: R): Sighting
}

export class OpenCount<T extends Count, R> {
  /** Of the last record. */
  time: number
  line: number
  private pending: R | null = null

  /** The tally has its first record as evidence, but has yet to count it. */
  constructor(
    readonly tally: T,
    private readonly witness: Witness<R>,
  ) {
    this.time = tally.first.time
    this.line = tally.first.line
  }

  /** The pieces of an overlong line overlap, and are one record. */
  has(entry: Entry): boolean {
    return this.tally.count > 0 && this.line === entry.line
  }

  /** Unless it `mayWait`, a last record is made into evidence at once, which lets go of it. */
  add(record: R, entry: Entry, mayWait: boolean): void {
    const { tally, witness } = this
    if (tally.count++ === 0) return
    if (isEarlier(entry, tally.first, witness.reversed)) {
      if (tally.last === tally.first) tally.last = withoutContext(tally.last)
      tally.first = witness.first(record)
    }
    if (isEarlier(entry, this, witness.reversed)) return
    this.time = entry.time
    this.line = entry.line
    this.pending = record
    if (!mayWait) this.settled()
  }

  settled(): T {
    if (this.pending !== null) this.tally.last = this.witness.last(this.pending)
    this.pending = null
    return this.tally
  }
}

// A record's text as signatures see it. It is searched where it lies in the kernel's memory, and most records are
// turned down before it has been made readable or become a string.
import { readable } from '../formats/readable.js'
import type { Sieve } from './sieve.js'

/** Phrases, of which a text must hold one to be worth an expression. */
export interface Clue {
  /** The start and the length of each, in the kernel's memory. */
  places: number[]
  /** Every match starts with one of them. */
  leads: boolean
  /** Making a text readable cannot bring one about, so a text that lacks them as it was written need not be made so. */
  isVerbatim: boolean
  /** The number of the last text that it was missed in. Several rules often ask for the same. */
  missedIn: number
}

let made = 0

export class Text {
  private readonly number = ++made
  private isReadable: boolean
  private readonly isAscii: boolean
  private value: string | null

  /** Without a sieve it is only a string, and readable already. Before `bodyAt` is a log's own header. */
  constructor(
    private readonly sieve: Sieve | null,
    private readonly written: string,
    private readonly bodyAt: number,
    private start: number,
    private end: number,
  ) {
    this.isReadable = sieve === null
    this.isAscii = end - start === written.length
    this.value = written
  }

  static from(text: string): Text {
    return new Text(null, text, 0, 0, 0)
  }

  get isSearchable(): boolean {
    return this.sieve !== null
  }

  get string(): string {
    if (!this.isReadable) this.makeReadable()
    return (this.value ??= this.isAscii
      ? this.sieve!.memory.latin1Slice(this.start, this.end)
      : this.sieve!.memory.utf8Slice(this.start, this.end))
  }

  /** The same string, at any later time. */
  get lasting(): string {
    return this.value !== null && this.isReadable ? this.value : readable(this.written, this.bodyAt)
  }

  /** Sieves it, and returns the number of finds in the sieve's `textFinds`. */
  sieveWith(sieve: Sieve): number {
    if (this.sieve === null) return sieve.search(this.string)
    if (!this.isReadable) this.makeReadable()
    return sieve.searchLine(this.start, this.end)
  }

  /** A place in `string` before which no match with this clue starts, or -1 if it can have none. */
  seek(clue: Clue | null): number {
    if (clue === null || this.sieve === null) return 0
    if (clue.missedIn === this.number) return -1
    if (!this.isReadable && !clue.isVerbatim) this.makeReadable()
    let at = this.find(clue)
    // What is found in the text as it was written may move, or go, when that is made readable.
    if (at >= 0 && !this.isReadable && this.makeReadable()) at = this.find(clue)
    if (at >= 0) return clue.leads && this.isAscii ? at - this.start : 0
    clue.missedIn = this.number
    return -1
  }

  private find({ places, leads }: Clue): number {
    const { kernel } = this.sieve!
    let first = -1
    for (let index = 0; index < places.length; index += 2) {
      const place = places[index]
      const length = places[index + 1]
      const at = kernel.find(place, length, this.start, first < 0 ? this.end : Math.min(first + length, this.end))
      if (at < 0) continue
      first = at
      // It is tried first the next time.
      places[index] = places[0]
      places[index + 1] = places[1]
      places[0] = place
      places[1] = length
      if (!leads) break
    }
    return first
  }

  /** Returns whether that changed it. */
  private makeReadable(): boolean {
    const sieve = this.sieve!
    const { start } = sieve.readableArea
    const length = sieve.kernel.makeReadable(this.start, this.start + this.bodyAt, this.end, start)
    this.isReadable = true
    if (length === 0) return false
    this.value = length > 0 ? null : readable(this.written, this.bodyAt)
    this.start = start
    this.end = this.value === null ? start + length : sieve.put(this.value, sieve.readableArea)
    return true
  }
}

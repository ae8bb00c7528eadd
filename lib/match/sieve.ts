// Finds the lines that hold any of many phrases. It owns the kernel's memory, and lends a part of it to be read into.
import type { Sliceable } from '../formats/byte-lines.js'
import { CONTAINER_MARKS } from '../formats/envelopes/container.js'
import { JOURNAL_JSON_MARK } from '../formats/envelopes/journal-fields.js'
import { LEVEL_MARKS } from '../formats/levels.js'
import { prefixBytesOf, Prefixes } from './prefixes.js'
import { type Kernel, newKernel } from './wasm.js'

/** A find that is no phrase: the line is marked as a warning or worse. */
export const LEVEL_MARK = -1
/** A find that is no phrase: colours, encoding or a split may hide phrases in the line, so it must be decoded. */
export const DECODE_MARK = -2
/** Numbers in one find: the line's index, its start, its end, and a phrase's index or a mark. */
export const FIND_SIZE = 4

/** A part of the kernel's memory. */
export interface Area {
  start: number
  bytes: number
}

const FINDS_A_CALL = 8192
const PAGE = 65536
const GAP = 64
const CLUE_BYTES = 2 ** 20

export class Sieve {
  /** Where blocks are to be put. The positions in `finds` are positions in it. */
  readonly memory: Sliceable
  readonly blockStart: number
  readonly finds: Int32Array
  /** The finds of `search`, apart from those of a block, since it is called while those are being read. */
  readonly textFinds: Int32Array
  readonly kernel: Kernel
  readonly prefixes: Prefixes
  /** For one record's text, that text made readable, and the phrases that are looked for in it: see texts.ts. */
  readonly copyArea: Area
  readonly readableArea: Area
  readonly clueArea: Area

  /** Phrases are printable ASCII, of 4 characters or more. */
  constructor(phrases: readonly string[], blockBytes: number, maxTextLength: number) {
    this.kernel = newKernel()
    const wanted = [
      ...phrases.map((text, id) => ({ text, id })),
      ...LEVEL_MARKS.map((text) => ({ text, id: LEVEL_MARK })),
      ...[...CONTAINER_MARKS, JOURNAL_JSON_MARK].map((text) => ({ text, id: DECODE_MARK })),
    ]
    let size = this.kernel.TABLES_END.value as number
    const reserve = (bytes: number): number => {
      const start = size + GAP
      size = Math.ceil((start + bytes) / GAP) * GAP
      return start
    }
    const findNumbers = (FINDS_A_CALL + 2 * wanted.length + 64) * FIND_SIZE
    const headerBytes = this.kernel.PHRASE_HEADER.value as number
    const phrasesStart = reserve(wanted.reduce((sum, { text }) => sum + headerBytes + text.length + 8, 0))
    const findStarts = [reserve(findNumbers * 4), reserve(findNumbers * 4)]
    const area = (bytes: number): Area => ({ start: reserve(bytes), bytes })
    this.copyArea = area(3 * maxTextLength)
    this.readableArea = area(3 * maxTextLength)
    this.clueArea = area(CLUE_BYTES)
    const prefixesStart = reserve(prefixBytesOf(this.kernel))
    this.blockStart = reserve(blockBytes)
    this.kernel.memory.grow(Math.ceil((size + GAP) / PAGE))
    const { buffer } = this.kernel.memory
    this.memory = Buffer.from(buffer) as Sliceable
    this.prefixes = new Prefixes(this.kernel, this.memory, prefixesStart)
    ;[this.finds, this.textFinds] = findStarts.map((start) => new Int32Array(buffer, start, findNumbers))
    wanted.reduce((at, { text, id }) => this.addPhrase(at, text, id, headerBytes), phrasesStart)
  }

  /** Returns where the next one goes. */
  private addPhrase(at: number, text: string, id: number, headerBytes: number): number {
    const end = at + headerBytes + this.memory.write(text, at + headerBytes, 'latin1')
    this.kernel.addPhrase(at, id, text.length)
    return (end + 7) & ~7
  }

  /** Sieves lines in `memory` and returns the number of finds. It may stop early, at a line's start: see `stoppedAt`. */
  sieve(start: number, end: number): number {
    return this.run(start, end, this.finds)
  }

  /** Of the last call. */
  get stoppedAt(): number {
    return this.kernel.stoppedAt.value as number
  }

  get newlines(): number {
    return this.kernel.newlines.value as number
  }

  /** Sieves one record's text, and returns the number of finds in `textFinds`. */
  search(text: string): number {
    // As one line, it reports each phrase once, and so can never fill the output.
    const line = text.includes('\n') ? text.replaceAll('\n', '\r') : text
    const { start, bytes } = this.copyArea
    return this.searchLine(start, start + this.memory.write(line, start, bytes))
  }

  /** The same for one line in an area, whose next bytes it overwrites. */
  searchLine(start: number, end: number): number {
    this.memory.writeDoubleLE(0, end)
    return this.run(start, end, this.textFinds)
  }

  /** Copies a text to an area, and returns where it ends; or -1 if it may not fit. */
  put(text: string, { start, bytes }: Area): number {
    return 3 * text.length > bytes ? -1 : start + this.memory.write(text, start)
  }

  private run(start: number, end: number, finds: Int32Array): number {
    return this.kernel.sieve(start, end, finds.byteOffset, finds.byteOffset + FINDS_A_CALL * FIND_SIZE * 4)
  }
}

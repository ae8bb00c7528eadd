// Scans one source, or one range of it, in whichever of three ways suits it: a small text is mended as a paste,
// a dump or a multi-line journal is decoded line by line, and any other log is sieved.
import { isAscii } from 'node:buffer'
import { BEHIND, BlockBuffer } from '../formats/blocks.js'
import { ByteLines } from '../formats/byte-lines.js'
import { collectorErrorIn } from '../formats/collector-error.js'
import { detached } from '../formats/detached.js'
import type { Entry } from '../formats/entry.js'
import { uptimeOf } from '../formats/envelopes/dmesg.js'
import { LineSink } from '../formats/line-sink.js'
import { cleanLine } from '../formats/line.js'
import { isNonLog } from '../formats/non-logs.js'
import { undecorated } from '../formats/paste.js'
import { clockShownBy, type Head, HEAD_BYTES, openingEntries, type Profile, readHead } from '../formats/profile.js'
import { readable } from '../formats/readable.js'
import { EntryReader } from '../formats/reader.js'
import { Clock } from '../formats/time/clock.js'
import { Collector } from '../incidents/collector.js'
import type { Findings } from '../incidents/findings.js'
import { clipped } from '../incidents/sighting.js'
import { PasteMatcher } from '../match/paste-matcher.js'
import { type Context, SievedReader } from '../match/sieved-reader.js'
import { placeOf } from '../sources/layouts.js'
import type { Place } from '../sources/source.js'
import type { Engine } from './engine.js'
import type { Settings } from './settings.js'

export interface Origin {
  source: string
  inBundle: boolean
  modified: number | null
}

const TAIL_LINES = 8
const PIECE_OVERLAP = 4096

export function readHeadOf(head: string, { source, modified }: Origin, settings: Settings): Head {
  const read = readHead(head, modified, settings)
  if (Object.hasOwn(settings.clocks, source)) read.profile.clock = settings.clocks[source]
  return read
}

/** The first `HEAD_BYTES`. */
export function headText(bytes: Buffer): string {
  const head = bytes.subarray(0, HEAD_BYTES)
  return head.toString(isAscii(head) ? 'latin1' : 'utf8')
}

/** Whether reading can start at any certain record, so that threads can share the source. */
export const isSievable = ({ multiline, objects }: Profile): boolean => multiline === null && !objects

export class SourceScan {
  readonly blocks: BlockBuffer
  private readonly place: Place
  private readonly profile: Profile
  private readonly collector: Collector
  private readonly sink: SievedReader | LineSink
  private readonly notCollected: string | null = null
  private readonly isPassedOver: boolean
  private finishReading = (): void => {}
  private contextOf: (entry: Entry) => Context | null = () => null
  private hasRecords = false

  /** `start` is the first `HEAD_BYTES` of the source, to be written like the rest; or, for a later range, its profile. */
  constructor(
    private readonly engine: Engine,
    private readonly origin: Origin,
    start: Buffer | Profile,
  ) {
    const { settings, sieve, sizes } = engine
    const head = Buffer.isBuffer(start) ? headText(start) : ''
    const isSmall = Buffer.isBuffer(start) && start.length < HEAD_BYTES
    this.place = placeOf(origin.source)
    const { profile, opening } = Buffer.isBuffer(start)
      ? readHeadOf(head, origin, settings)
      : { profile: start, opening: [] }
    this.profile = profile
    this.collector = new Collector(engine.matcher, {
      maxIncidents: settings.limits.maxIncidents,
      reversed: this.profile.reversed,
      since: settings.since,
      until: settings.until,
      context: (entry) => this.contextOf(entry),
    })
    if (isSmall && origin.inBundle) this.notCollected = collectorErrorIn(head)
    this.isPassedOver = this.notCollected !== null || (origin.inBundle && isNonLog(this.profile.format))
    if (this.isPassedOver) this.sink = new LineSink(sieve.memory, { encoding: 'utf8', push() {} })
    else if (!isSievable(this.profile) && (origin.inBundle || !isSmall || this.profile.multiline))
      this.sink = this.decoding()
    else if (isSmall && this.mayBePaste(head)) this.sink = this.mending(head.replace(/\n$/, '').split('\n'))
    else this.sink = this.sieving(head, opening)
    const overlap = this.sink instanceof SievedReader ? Math.min(PIECE_OVERLAP, sizes.maxRecordBytes >> 2) : 0
    this.blocks = new BlockBuffer(sieve.memory, sieve.blockStart, sizes, overlap, this.sink)
  }

  /** `after` is the text that follows a range, if it does not end its source. */
  end(bytes: number, after?: Uint8Array): Findings {
    const { blocks, profile } = this
    blocks.end(after)
    this.finishReading()
    const { lines } = this.sink
    const { tail, lateClock, uptime } =
      after || !isSievable(profile) || this.isPassedOver
        ? { tail: [], lateClock: null, uptime: undefined }
        : this.readEnd()
    const { source, inBundle, modified } = this.origin
    const { tallies, templates, spans, placements, overflows } = this.collector.collected()
    const { place, hasRecords, notCollected } = this
    // Spreads would take longer than reading a small file does.
    return {
      source,
      inBundle,
      modified,
      tallies,
      templates,
      spans,
      placements,
      overflows,
      place,
      profile,
      bytes,
      lines,
      hasRecords,
      notCollected,
      tail,
      lateClock,
      uptime,
    }
  }

  /** A bundle has up to a hundred thousand small files, so one of those must also hold a known phrase or mark. */
  private mayBePaste(text: string): boolean {
    if (this.place.pod !== undefined) return false
    return !this.origin.inBundle || (!this.profile.isLog && this.engine.sieve.search(readable(text)) > 0)
  }

  private decoding(): LineSink {
    const { engine, place, collector } = this
    const reader = new EntryReader(this.profile, engine.sizes.maxRecordBytes, (entry) => {
      this.hasRecords = true
      engine.addDecoded(entry, place, collector)
    })
    // An empty list of objects has no record, and yet was read.
    this.hasRecords = this.profile.objects
    this.finishReading = () => reader.end()
    return new LineSink(engine.sieve.memory, reader)
  }

  private mending(lines: string[]): LineSink {
    const { engine, place, collector } = this
    const clock = new Clock(this.profile.clock)
    const matcher = new PasteMatcher(
      engine.cutPhrases,
      (entry) => engine.matchPasted(entry, place),
      (entry, hits, isExplained) => {
        this.hasRecords = true
        engine.addPasted(entry, hits, isExplained, collector)
      },
    )
    const reader = new EntryReader(this.profile, engine.sizes.maxRecordBytes, (entry) => matcher.push(entry))
    this.hasRecords = this.profile.objects
    const between = (from: number, to: number): string =>
      lines
        .slice(Math.max(from, 0), to)
        .map((line) => `${line}\n`)
        .join('')
    this.contextOf = ({ line, object }) =>
      object ? null : { before: between(line - 3, line - 1), after: between(line, line + 2) }
    this.finishReading = () => {
      reader.end()
      matcher.end()
    }
    let previous = ''
    const push = (line: string, number: number): void =>
      reader.push((previous = undecorated(cleanLine(line), previous, clock)), number)
    return new LineSink(engine.sieve.memory, { encoding: 'utf8', push })
  }

  private sieving(head: string, opening: Entry[]): SievedReader {
    const { engine, place, collector, profile } = this
    const reader = new SievedReader(
      engine.sieve,
      profile,
      engine.sizes.maxRecordBytes,
      !engine.settings.sieve,
      (entry, finds, from, to) => engine.add(entry, place, collector, finds, from, to),
    )
    this.contextOf = () => reader.context(this.blocks)
    const isDated = opening.every(({ basis }) => basis === 'exact')
    for (const entry of isDated ? opening : openingEntries(head, new Clock(profile.clock))) {
      this.hasRecords = true
      collector.see(entry)
    }
    return reader
  }

  /** The last lines say how far the log reaches, and why a container ended. */
  private readEnd(): Pick<Findings, 'tail' | 'lateClock' | 'uptime'> {
    const { bytes, origin, filled } = this.blocks
    const lines = new ByteLines(bytes, this.profile)
    const floor = Math.max(origin, filled - BEHIND)
    const wantsTail = !this.profile.journal
    const tail: string[] = []
    let isDated = false
    let uptime: number | undefined
    for (let next = filled; next > floor && (!isDated || (wantsTail && tail.length < TAIL_LINES));) {
      const start = lines.before(next, floor)
      const entry = lines.entry(start, lines.endOf(start, filled), 0)
      next = start
      if (!entry || entry.raw.trim() === '') continue
      this.hasRecords = true
      if (start === floor && filled - origin >= BEHIND) break
      if (wantsTail && tail.length < TAIL_LINES) tail.unshift(detached(clipped(entry.payload)))
      uptime ??= uptimeOf(entry.raw)
      if (!isDated && !Number.isNaN(entry.time)) this.collector.see(entry)
      isDated ||= !Number.isNaN(entry.time)
    }
    const isUnsure = this.profile.clock.rule === 'before'
    return { tail, uptime, lateClock: isUnsure ? clockShownBy(bytes.toString('utf8', floor, filled)) : null }
  }
}

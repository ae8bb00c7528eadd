// What one thread needs to scan sources, one after another: the matcher, and the sieve with its buffer.
import { bufferBytesFor, type BlockSizes } from '../formats/blocks.js'
import type { Entry } from '../formats/entry.js'
import { readable } from '../formats/readable.js'
import type { Collector } from '../incidents/collector.js'
import { templateHash } from '../incidents/template.js'
import { type Channel, channelsOf } from '../match/channels.js'
import { CutPhrases } from '../match/cut-phrases.js'
import { type Hit, innermost, Matcher } from '../match/matcher.js'
import { FIND_SIZE, LEVEL_MARK, Sieve } from '../match/sieve.js'
import type { Text } from '../match/text.js'
import { Texts } from '../match/texts.js'
import type { Catalog } from '../signatures/catalog.js'
import type { Place } from '../sources/source.js'
import type { Settings } from './settings.js'

const isSerious = ({ level }: Entry): boolean => level === 'error' || level === 'warning' || level === 'fatal'

export class Engine {
  readonly channels: Channel[]
  readonly matcher: Matcher
  readonly sieve: Sieve
  readonly texts: Texts
  readonly sizes: BlockSizes
  private knownPhrases: CutPhrases | null = null

  constructor(
    catalog: Catalog,
    readonly settings: Settings,
  ) {
    this.sizes = { blockBytes: settings.blockBytes, maxRecordBytes: settings.limits.maxRecordBytes }
    const channels = channelsOf(catalog)
    this.channels = channels.all
    this.sieve = new Sieve(channels.anchors, bufferBytesFor(this.sizes), this.sizes.maxRecordBytes)
    this.texts = new Texts(this.sieve, settings.sieve)
    this.matcher = new Matcher(catalog, channels, this.texts)
  }

  /** Matches and tallies a record in which the sieve has made these finds. */
  add(
    entry: Entry,
    place: Place,
    collector: Collector,
    finds: Int32Array,
    from: number,
    to: number,
    text?: Text,
  ): void {
    const hits = this.matcher.match(entry, place, finds, from, to, text)
    if (hits.length > 0) return this.addHits(innermost(hits), collector)
    if (!isSerious(entry)) return
    // Only a level that the text itself shows counts. A journal's priority is missing from most of its modes.
    let isMarked = entry.object !== null
    for (let at = from + 3; at < to; at += FIND_SIZE) isMarked ||= finds[at] === LEVEL_MARK
    if (isMarked) collector.addUnexplained(entry, templateHash(entry, this.texts))
  }

  /** The same for a record that has not been sieved yet. */
  addDecoded(entry: Entry, place: Place, collector: Collector): void {
    collector.see(entry)
    const text = entry.object ? this.texts.of(entry) : undefined
    const count = text ? text.sieveWith(this.sieve) : this.sieve.search(entry.payload)
    this.add(entry, place, collector, this.sieve.textFinds, 0, count * FIND_SIZE, text)
  }

  /** Built when first needed, as only a paste needs it. */
  get cutPhrases(): CutPhrases {
    return (this.knownPhrases ??= new CutPhrases(
      this.channels.flatMap((channel) => channel.alternatives.map(({ match }) => match)),
    ))
  }

  /** All hits on a pasted record, whose phrases may have gained spaces or line breaks. */
  matchPasted(entry: Entry, place: Place): Hit[] {
    const count = this.sieve.search(readable(entry.payload))
    return this.matcher.match(entry, place, this.sieve.textFinds, 0, count * FIND_SIZE)
  }

  addPasted(entry: Entry, hits: Hit[], isExplained: boolean, collector: Collector): void {
    collector.see(entry)
    this.addHits(hits, collector)
    if (hits.length === 0 && !isExplained && isSerious(entry) && (entry.format !== 'plain' || entry.object))
      collector.addUnexplained(entry, templateHash(entry, this.texts))
  }

  private addHits(hits: Hit[], collector: Collector): void {
    for (const hit of hits) collector.addHit(hit)
  }
}

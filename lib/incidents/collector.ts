// Hits and unclaimed errors to tallies, for one range of one source.
import type { Entry } from '../formats/entry.js'
import type { Hit, Matcher } from '../match/matcher.js'
import { HitCounter, type HitOptions } from './hit-counter.js'
import { type Scope, Scopes } from './scopes.js'
import type { NodeSpan, Tally, TemplateTally } from './tally.js'
import { TemplateCounter } from './template-counter.js'

export interface Collected {
  tallies: Tally[]
  templates: TemplateTally[]
  spans: NodeSpan[]
  /** The node of each pod that a dump shows. */
  placements: [pod: string, node: string][]
  /** Limits that were hit: a signature's id, or `templates`. */
  overflows: string[]
}

export interface CollectorOptions extends HitOptions {
  since: number
  until: number
}

const MOST_PLACEMENTS = 50_000

export class Collector {
  private readonly scopes = new Scopes()
  private readonly hits: HitCounter
  private readonly templates: TemplateCounter
  private readonly placements = new Map<string, string>()

  constructor(
    matcher: Matcher,
    private readonly options: CollectorOptions,
  ) {
    this.hits = new HitCounter(matcher, options)
    this.templates = new TemplateCounter(options.reversed)
  }

  /** Notes that the logs reach this record. Returns null if it lies outside the times asked for. */
  see(entry: Entry): Scope | null {
    const { time, object } = entry
    const { since, until } = this.options
    const scope = this.scopes.of(entry)
    if (object?.fields.kind === 'Pod' && entry.node !== null && this.placements.size < MOST_PLACEMENTS) {
      this.placements.set(object.fields.name, entry.node)
    }
    if (time < scope.first) scope.first = time
    if (time > scope.last) scope.last = time
    const isOutside = time > until || (time < since && !object?.current)
    return isOutside && entry.basis !== 'age' ? null : scope
  }

  addHit(hit: Hit): void {
    const scope = this.see(hit.entry)
    if (scope) this.hits.add(scope, hit)
  }

  addUnexplained(entry: Entry, hash: number): void {
    const scope = this.see(entry)
    if (scope) this.templates.add(scope, entry, hash)
  }

  /** The tallies so far. They are this collector's own, and change if it is given more records. */
  collected(): Collected {
    const { hits, templates } = this
    return {
      tallies: hits.tallies(),
      templates: templates.tallies(),
      spans: this.scopes.spans(),
      placements: [...this.placements],
      overflows: templates.hasOverflowed ? [...hits.overflows, 'templates'] : [...hits.overflows],
    }
  }
}

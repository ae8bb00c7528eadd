// Counts the warnings and errors of one range that no signature claims, by writer and template.
import type { Entry } from '../formats/entry.js'
import { OpenCount, type Witness } from './ends.js'
import type { Scope } from './scopes.js'
import { isBulky, sightingOf } from './sighting.js'
import { addValue, MOST_NODES, type TemplateTally } from './tally.js'
import { templateOf } from './template.js'

export interface OpenTemplate {
  count: OpenCount<TemplateTally, Entry>
  lastScope: Scope | null
}

const MOST_TEMPLATES = 2000

export class TemplateCounter {
  hasOverflowed = false
  private readonly all: OpenTemplate[] = []
  private readonly witness: Witness<Entry>

  constructor(reversed: boolean) {
    this.witness = { reversed, first: sightingOf, last: sightingOf }
  }

  add(scope: Scope, entry: Entry, hash: number): void {
    const open = scope.templates.get(hash) ?? this.open(scope, entry, hash)
    if (!open || open.count.has(entry)) return
    const { tally } = open.count
    open.count.add(entry, entry, !isBulky(entry))
    if (entry.level !== 'warning') tally.isError = true
    if (open.lastScope !== scope) addValue(tally.nodes, scope.node ?? '', MOST_NODES)
    open.lastScope = scope
  }

  tallies(): TemplateTally[] {
    return this.all.map(({ count }) => count.settled())
  }

  private open(scope: Scope, entry: Entry, hash: number): OpenTemplate | null {
    // Warnings may fill only half, so that a flood of them cannot hide an error.
    if (this.all.length >= (entry.level === 'warning' ? MOST_TEMPLATES / 2 : MOST_TEMPLATES)) {
      this.hasOverflowed = true
      return null
    }
    const { program, pod, basis } = scope
    const first = sightingOf(entry)
    const template = templateOf(entry)
    const tally = { template, hash, program, pod, basis, count: 0, first, last: first, isError: false, nodes: [] }
    const open = { count: new OpenCount<TemplateTally, Entry>(tally, this.witness), lastScope: null }
    scope.templates.set(hash, open)
    this.all.push(open)
    return open
  }
}

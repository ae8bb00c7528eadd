// Counts the hits of one range, by writer, channel and key.
import { detached } from '../formats/detached.js'
import type { Entry } from '../formats/entry.js'
import { addFact, type Facts } from '../match/facts.js'
import type { Hit, Matcher } from '../match/matcher.js'
import type { Context } from '../match/sieved-reader.js'
import { OpenCount, type Witness } from './ends.js'
import { SEVERITIES } from './report.js'
import type { Scope } from './scopes.js'
import { isBulky, sightingOf } from './sighting.js'
import { addValue, FOLDED, keyText, MOST_VALUES, type Sighting, type Tally } from './tally.js'
import { addToTimeline, emptyTimeline } from './timeline.js'

export type OpenTally = OpenCount<Tally, Hit>

export interface HitOptions {
  maxIncidents: number
  reversed: boolean
  /** The lines around the record that is being added. */
  context(entry: Entry): Context | null
}

/** Signs of recovery are logged for every healthy pod, so there are more of them than of failures. */
const SIGNS_PER_INCIDENT = 5

/** Those signs need none of these, and share them. */
const NO_FACTS = {}
const NO_SEVERITIES: number[] = []
const NO_TIMELINE = emptyTimeline()

export class HitCounter implements Witness<Hit> {
  readonly reversed: boolean
  /** The channels that reached their limit. */
  readonly overflows = new Set<string>()
  private readonly all: OpenTally[] = []
  private readonly openedByChannel: number[] = []
  /** The most particular part of each failure's key. */
  private readonly failing = new Set<string>()

  constructor(
    private readonly matcher: Matcher,
    private readonly options: HitOptions,
  ) {
    this.reversed = options.reversed
  }

  add(scope: Scope, hit: Hit): void {
    const { entry, facts, alternative } = hit
    const { isFailure } = alternative.channel
    const open = this.tallyFor(scope, hit)
    if (!open || (open.has(entry) && entry.object === null)) return
    const { tally } = open
    open.add(hit, entry, isFailure && !isBulky(entry))
    if (entry.time < tally.since) tally.since = entry.time
    if (entry.object) addEventDetail(tally, entry)
    if (!isFailure) return
    const time = scope.basis === 'none' ? Infinity : entry.time
    if (time > tally.lastBySeverity[alternative.weight]) tally.lastBySeverity[alternative.weight] = time
    for (const name in facts) addValue((tally.facts[name] ??= []), facts[name], MOST_VALUES)
    if (scope.basis !== 'none') addToTimeline(tally.timeline, entry.time)
  }

  tallies(): Tally[] {
    return this.all.map((open) => open.settled())
  }

  first(hit: Hit): Sighting {
    const sighting = this.last(hit)
    const { channel, weight } = hit.alternative
    const context = channel.isFailure && weight > 0 && this.options.context(hit.entry)
    if (context) sighting.context = context
    return sighting
  }

  last({ alternative, entry, text, facts }: Hit): Sighting {
    // Only a failure's words are ever shown.
    if (!alternative.channel.isFailure) return { line: entry.line, time: entry.time, text: '' }
    const sighting = sightingOf(entry, this.matcher.ruleOf(alternative).decisiveWords(text.lasting))
    sighting.facts = copied(facts, Object.keys(facts))
    return sighting
  }

  private tallyFor(scope: Scope, hit: Hit): OpenTally | null {
    const { channel } = hit.alternative
    const { facts } = hit
    const { key, isFailure } = channel
    let id = ''
    if (isFailure) for (const name of key) id = key.length === 1 ? (facts[name] ?? '') : `${id}${facts[name] ?? ''}\n`
    else id = keyText(facts)
    let byKey = scope.tallies.get(channel.index)
    if (!byKey) scope.tallies.set(channel.index, (byKey = new Map()))
    return byKey.get(id) ?? this.newTallyFor(scope, byKey, id, hit)
  }

  private newTallyFor(scope: Scope, byKey: Map<string, OpenTally>, id: string, hit: Hit): OpenTally | null {
    const { facts } = hit
    const { key, isFailure, index, name } = hit.alternative.channel
    const opened = this.openedByChannel[index] ?? 0
    const limit = this.options.maxIncidents * (isFailure ? 1 : SIGNS_PER_INCIDENT)
    // Past their limit, as many signs again are kept of what has been seen to fail.
    const hasRoom =
      opened < limit ||
      (isFailure ? id === '' : opened < 2 * limit && Object.values(facts).some((value) => this.failing.has(value)))
    if (!hasRoom) {
      this.overflows.add(name)
      return isFailure ? (byKey.get('\0') ?? this.open(scope, byKey, '\0', hit, FOLDED)) : null
    }
    const own = copied(facts, isFailure ? key : Object.keys(facts))
    if (isFailure) this.failing.add(own[key.at(-1) ?? ''] ?? '')
    this.openedByChannel[index] = opened + 1
    return this.open(scope, byKey, id, hit, own)
  }

  private open(scope: Scope, byKey: Map<string, OpenTally>, id: string, hit: Hit, key: Facts): OpenTally {
    const { node, program, pod, basis, origin, placed } = scope
    const { name, isFailure } = hit.alternative.channel
    const first = this.first(hit)
    const tally: Tally = {
      channel: name,
      node,
      program,
      pod,
      basis,
      origin,
      placed,
      key,
      facts: isFailure ? {} : NO_FACTS,
      count: 0,
      lastBySeverity: isFailure ? SEVERITIES.map(() => -Infinity) : NO_SEVERITIES,
      repeats: 0,
      since: hit.entry.time,
      first,
      last: first,
      timeline: isFailure ? emptyTimeline() : NO_TIMELINE,
    }
    const open = new OpenCount(tally, this)
    byKey.set(id, open)
    this.all.push(open)
    return open
  }
}

function addEventDetail(tally: Tally, { object }: Entry): void {
  if (!object || object.current) return
  tally.repeats = Math.max(tally.repeats, Number(object.fields.count) || 1)
  if (object.since < tally.since) tally.since = object.since
}

function copied(facts: Facts, names: string[]): Facts {
  const copy: Facts = {}
  for (const name of names) addFact(copy, name, facts[name] && detached(facts[name]))
  return copy
}

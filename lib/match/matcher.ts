// Records to hits. The sieve says which anchors a record holds, and only the rules behind those are tried.
import type { Entry } from '../formats/entry.js'
import { isTypedCommand } from '../formats/non-logs.js'
import type { Catalog } from '../signatures/catalog.js'
import type { Place } from '../sources/source.js'
import type { Alternative, Channel, Channels } from './channels.js'
import { Condition } from './condition.js'
import { addDerivedFacts, addFact, type Facts } from './facts.js'
import { PodFinder } from './pods.js'
import { Rule, Subject } from './rule.js'
import { FIND_SIZE } from './sieve.js'
import type { Text } from './text.js'
import type { Texts } from './texts.js'

export interface Hit {
  alternative: Alternative
  entry: Entry
  /** What the rule saw. */
  text: Text
  facts: Facts
}

const MOST_FIELD_MIXES = 4096
const NO_HITS: Hit[] = []

export class Matcher {
  private readonly byFieldMix = new Map<string, Alternative[]>()
  private readonly queue: Channel[] = []
  private readonly pods: PodFinder
  private serial = 0

  constructor(
    private readonly catalog: Catalog,
    private readonly channels: Channels,
    private readonly texts: Texts,
  ) {
    this.pods = new PodFinder(texts)
  }

  ruleOf(alternative: Alternative): Rule {
    const { match, channel } = alternative
    return (alternative.rule ??= new Rule(match, this.catalog.compilerFor(channel.signature), this.texts))
  }

  /** All the hits on a record, superseded ones too. `text` is its text, where the caller has made that already. */
  match(entry: Entry, place: Place, finds: Int32Array, from: number, to: number, text?: Text): Hit[] {
    const { queue } = this
    this.serial++
    let queued = 0
    for (let at = from + 3; at < to; at += FIND_SIZE) {
      if (finds[at] >= 0) queued = this.enqueue(this.channels.anchored[finds[at]], queued)
    }
    if (entry.object) queued = this.enqueue(this.alternativesFor(entry.object.fields), queued)
    if (queued === 0 || isTypedCommand(entry)) return NO_HITS
    const subject = new Subject(entry, place, text ?? this.texts.of(entry))
    let hits = NO_HITS
    for (let index = 0; index < queued; index++) {
      const channel = queue[index]
      const hit = this.hitOf(channel, subject)
      if (hit === null) continue
      // Most records have one hit at most, and a list that is pushed to takes room for seventeen.
      if (hits === NO_HITS) hits = [hit]
      else hits.push(hit)
      for (const child of channel.children) {
        if (child.queuedOn !== this.serial) queue[queued++] = child
        child.queuedOn = this.serial
      }
    }
    return hits
  }

  /** A few fields with few values rule out nearly every alternative, so that is worked out once for each mix of them. */
  private alternativesFor({
    record,
    kind = '',
    type = '',
    status = '',
    reason = '',
    state = '',
  }: Record<string, string>): Alternative[] {
    const mix = `${record} ${kind} ${type} ${status} ${reason} ${state}`
    const known = this.byFieldMix.get(mix)
    if (known) return known
    if (this.byFieldMix.size >= MOST_FIELD_MIXES) this.byFieldMix.clear()
    const wanted = this.channels.forObjects.filter((alternative) =>
      this.ruleOf(alternative).allows({ record, kind, type, status, reason, state }),
    )
    this.byFieldMix.set(mix, wanted)
    return wanted
  }

  private enqueue(alternatives: Alternative[], length: number): number {
    let queued = length
    for (const alternative of alternatives) {
      alternative.anchoredOn = this.serial
      if (alternative.channel.queuedOn !== this.serial) this.queue[queued++] = alternative.channel
      alternative.channel.queuedOn = this.serial
    }
    return queued
  }

  private hitOf(channel: Channel, subject: Subject): Hit | null {
    if (channel.triedOn === this.serial) return channel.hit
    channel.triedOn = this.serial
    channel.hit = null
    const inherited = channel.parent && this.hitOf(channel.parent, subject)
    for (const alternative of channel.alternatives) {
      if (alternative.withinParent ? inherited === null : alternative.anchoredOn !== this.serial) continue
      const rule = this.ruleOf(alternative)
      const text = alternative.withinParent && inherited ? inherited.text : rule.view(subject)
      const facts = rule.apply(subject, text)
      if (facts === null) continue
      return (channel.hit = this.completed(alternative, subject.entry, text, facts, inherited))
    }
    return null
  }

  private completed(alternative: Alternative, entry: Entry, text: Text, facts: Facts, inherited: Hit | null): Hit {
    const { channel } = alternative
    alternative.hasHeld = true
    for (const capture of channel.captures ?? this.capturesOf(channel)) capture.holds(text, facts)
    if (inherited) for (const name in inherited.facts) addFact(facts, name, inherited.facts[name])
    if (channel.hasSubject && !inherited?.alternative.channel.hasSubject) this.pods.addFacts(facts, entry, text)
    addDerivedFacts(facts)
    return { alternative, entry, text, facts }
  }

  private capturesOf(channel: Channel): Condition[] {
    const { signature } = channel
    const compile = this.catalog.compilerFor(signature)
    channel.captures = (signature.capture ?? []).map((source) => Condition.ofExpression(source, compile, this.texts))
    return channel.captures
  }
}

function supersedes({ alternative: { channel: inner } }: Hit, { alternative: { channel: outer } }: Hit): boolean {
  if (!inner.isFailure || !outer.isFailure || !inner.signature.superseded.has(outer.name)) return false
  return !outer.signature.superseded.has(inner.name)
}

/** Of some hits, those that none of `rivals` supersedes. */
export function innermost(hits: Hit[], rivals: Hit[] = hits): Hit[] {
  return rivals.length < 2 && rivals === hits
    ? hits
    : hits.filter((hit) => !rivals.some((rival) => supersedes(rival, hit)))
}

// Whether an incident is still going on.
import { uptimeOf } from '../formats/envelopes/dmesg.js'
import { MINUTE } from '../formats/time/clock.js'
import { comparable } from '../match/facts.js'
import { channelName } from '../match/channels.js'
import { type Group, groupBy, shareValue } from './groups.js'
import type { Status } from './report.js'
import type { From, Survey, Surveyed } from './survey.js'
import { isEarlier, type Sighting, type Tally } from './tally.js'

/** A dump and the logs beside it are taken minutes apart, and the failure may have come back in between. */
const AGE_OF_A_DUMP = 2 * MINUTE
/** The API server is told of a repeating event only every five minutes. */
export const EVENT_DELAY = 5 * MINUTE

type Facts = Record<string, string[]>

const isTimed = (tally: Tally): boolean => tally.basis !== 'none'

/** The last occurrence in each source. */
function lastBySource(tallies: From<Tally>[]): Map<Surveyed, Sighting> {
  const lasts = new Map<Surveyed, Sighting>()
  for (const { from, last } of tallies) {
    const known = lasts.get(from)
    if (!known || isEarlier(known, last, from.findings.profile.reversed)) lasts.set(from, last)
  }
  return lasts
}

/** Whether a logged sign of recovery follows every occurrence. */
function follows(sign: Sighting, from: Surveyed, lasts: Map<Surveyed, Sighting>): boolean {
  const beside = lasts.get(from)
  if (beside && !isEarlier(beside, sign, from.findings.profile.reversed)) return false
  let isOrdered = beside !== undefined
  for (const [source, { time }] of lasts) {
    // A line without a time can be put in order only within its own source.
    if (source === from || Number.isNaN(time)) continue
    // A copy of the journal has the failure in the same second, and only the sign's own source knows the order.
    if (!(time < sign.time) && !(beside && Math.abs(beside.time - time) < 1000)) return false
    isOrdered = true
  }
  return isOrdered
}

export class Judge {
  /** By channel and fact, then node, then that fact's value. */
  private readonly signs = new Map<string, Map<string | null, Map<string | undefined, From<Tally>[]>>>()

  constructor(
    private readonly survey: Survey,
    private readonly byChannel: Map<string, From<Tally>[]>,
  ) {}

  /** When the logs were collected, or NaN if only dumps were. */
  get end(): number {
    return this.survey.logsEnd > -Infinity ? this.survey.logsEnd : NaN
  }

  statusOf(group: Group, facts: Facts): { status: Status; recoveredAt: number } {
    const own = group.joined.length > 0 ? [...group.tallies, ...group.joined] : group.tallies
    if (own.some((tally) => tally.origin === 'state')) return { status: 'open', recoveredAt: NaN }
    // A folded incident stands for many, and the recovery of one says nothing of the others.
    const recoveredAt = group.key.folded ? null : this.recoveryOf(group, own, facts)
    if (recoveredAt !== null) return { status: 'recovered', recoveredAt }
    return { status: this.hasCeased(group, own, facts) ? 'ceased' : 'open', recoveredAt: NaN }
  }

  /** When it recovered; NaN if only a present state shows that it did; null if nothing does. */
  private recoveryOf(group: Group, own: From<Tally>[], facts: Facts): number | null {
    const { signature, node } = group
    const signs = this.signsFor(group, facts, signature.recoveredFrom, 'recovered')
    if (signs.length === 0) return null
    const lasts = lastBySource(own)
    let earliest: number | null = null
    for (const { from, origin, first, last } of signs) {
      const collected = this.survey.collectedAt(node, from)
      if (origin === 'state') {
        const dumped = Math.max(Math.max(collected, from.clock.agesFrom) - AGE_OF_A_DUMP, last.time || -Infinity)
        if (!own.some((tally) => tally.last.time >= dumped)) earliest ??= NaN
        continue
      }
      const sign = [first, last].find(
        (one) => follows(one, from, lasts) && !(collected - one.time < (signature.holds ?? 0)),
      )
      if (sign && !(earliest !== null && earliest < sign.time)) earliest = sign.time
    }
    return earliest
  }

  private hasCeased(group: Group, own: From<Tally>[], facts: Facts): boolean {
    const { ceases, continuesFrom } = group.signature
    if (ceases === undefined) return false
    // dmesg has no dates, but its own last line shows for how long the node went on.
    if (!own.some(isTimed))
      return own.every(({ from, last }) => (from.findings.uptime ?? NaN) - uptimeOf(last.text) > ceases)
    const active = [...own, ...this.signsFor(group, facts, continuesFrom, 'continues')]
    if (active.some((tally) => tally.origin === 'state')) return false
    const timed = active.filter(isTimed)
    const latest = timed.reduce((end, tally) => Math.max(end, tally.last.time), -Infinity)
    // Of a rotated log and its successor, only the one with the last records has a say.
    return timed.every(
      ({ last, from, origin, node }) =>
        last.time < latest - EVENT_DELAY ||
        this.survey.collectedAt(group.node ?? node, from) - last.time > ceases + (origin === 'event' ? EVENT_DELAY : 0),
    )
  }

  private signsFor(group: Group, facts: Facts, owner: string | null, role: string): From<Tally>[] {
    if (owner === null) return []
    const channel = channelName(owner, role)
    const all = this.byChannel.get(channel)
    if (!all) return []
    // The last part of a key is the most particular, so the signs are sorted by that.
    const name = group.signature.key.at(-1) ?? ''
    const valueIn = (key: Tally['key']): string | undefined => key[name] && comparable(name, key[name])
    const byNode =
      this.signs.get(`${channel} ${name}`) ??
      new Map(
        [...groupBy(all, ({ node }) => node)].map(([node, own]) => [node, groupBy(own, ({ key }) => valueIn(key))]),
      )
    this.signs.set(`${channel} ${name}`, byNode)
    const value = valueIn(group.key)
    const signs: From<Tally>[] = []
    for (const byValue of group.node === null ? byNode.values() : [byNode.get(group.node), byNode.get(null)]) {
      for (const some of !byValue
        ? []
        : value === undefined
          ? byValue.values()
          : [byValue.get(value), byValue.get(undefined)]) {
        if (some) for (const sign of some) if (this.applies(sign, group, facts)) signs.push(sign)
      }
    }
    return signs
  }

  private applies(sign: From<Tally>, group: Group, facts: Facts): boolean {
    let sharesKey = false
    for (const name of group.signature.key) {
      const [own, signed] = [group.key[name], sign.key[name]]
      if (own === undefined || signed === undefined) continue
      if (own !== signed && (name !== 'registry' || !shareValue(name, [own], [signed]))) return false
      sharesKey = true
    }
    if (sharesKey) return true
    const names = Object.keys(sign.key)
    const shared = names.filter((name) => name in facts)
    if (names.length > 0)
      return shared.length > 0 && shared.every((name) => shareValue(name, [sign.key[name]], facts[name]))
    if (group.node !== null && sign.node === group.node) return true
    return (
      this.survey.nodes.size <= 1 ||
      group.tallies.some(({ from, pod }) => from === sign.from || (pod !== null && pod === sign.pod))
    )
  }
}

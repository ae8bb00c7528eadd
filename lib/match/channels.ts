// A catalogue's alternatives, sorted by what they are tallied as and by what brings them to be tried.
import type { Catalog, Resolved } from '../signatures/catalog.js'
import { anchorOf, isForObjects, type Match, matchesOf, SEVERITIES } from '../signatures/signature.js'
import type { Condition } from './condition.js'
import type { Hit } from './matcher.js'
import type { Rule } from './rule.js'

export const channelName = (id: string, role: string): string => (role === 'match' ? id : `${id}#${role}`)

/** The alternatives that a signature has in one role. Its hits are tallied together. */
export interface Channel {
  index: number
  name: string
  signature: Resolved
  /** Whether its hits are occurrences of the failure, and not signs of its course. */
  isFailure: boolean
  alternatives: Alternative[]
  parent: Channel | null
  children: Channel[]
  /** The signature's, kept here because signatures come in as many shapes as they have mixes of keys. */
  key: string[]
  hasSubject: boolean
  captures: Condition[] | null
  /** The record on which it was last queued and last tried, and with what result. */
  queuedOn: number
  triedOn: number
  hit: Hit | null
}

export interface Alternative {
  channel: Channel
  match: Match
  /** Compiled when first needed, as most never are. */
  rule: Rule | null
  withinParent: boolean
  /** Of its severity; higher is worse. */
  weight: number
  /** The last record that held one of its anchors. */
  anchoredOn: number
  hasHeld: boolean
}

export interface Channels {
  all: Channel[]
  /** What the sieve is to find. A find's id is an index into this, and into `anchored`. */
  anchors: string[]
  anchored: Alternative[][]
  forObjects: Alternative[]
}

export function channelsOf(catalog: Catalog): Channels {
  const all: Channel[] = []
  for (const signature of catalog.byId.values())
    for (const [role, matches] of matchesOf(signature)) all.push(channelOf(all.length, signature, role, matches))
  const byName = new Map(all.map((channel) => [channel.name, channel]))
  const byAnchor = new Map<string, Alternative[]>()
  const forObjects: Alternative[] = []
  for (const channel of all) {
    channel.parent = (channel.name === channel.signature.id && byName.get(channel.signature.refines ?? '')) || null
    channel.parent?.children.push(channel)
    for (const alternative of channel.alternatives) {
      if (alternative.withinParent) continue
      if (isForObjects(alternative.match)) forObjects.push(alternative)
      else
        for (const anchor of (alternative.match.any ?? []).map(anchorOf))
          byAnchor.set(anchor, [...(byAnchor.get(anchor) ?? []), alternative])
    }
  }
  return { all, anchors: [...byAnchor.keys()], anchored: [...byAnchor.values()], forObjects }
}

function channelOf(index: number, signature: Resolved, role: string, matches: Match[]): Channel {
  const channel: Channel = {
    index,
    name: channelName(signature.id, role),
    signature,
    isFailure: role !== 'recovered' && role !== 'continues',
    alternatives: [],
    parent: null,
    children: [],
    key: signature.key,
    hasSubject: signature.subject !== undefined,
    captures: null,
    queuedOn: 0,
    triedOn: 0,
    hit: null,
  }
  const refines = role === 'match' && signature.refines !== undefined
  channel.alternatives = matches.map((match) => ({
    channel,
    match,
    rule: null,
    withinParent: refines && !match.standalone,
    weight: SEVERITIES.indexOf(match.severity ?? signature.severity),
    anchoredOn: 0,
    hasHeld: false,
  }))
  return channel
}

// What a range of a source contributes: bounded, plain data that merges in any order. All reasoning runs on these.
import { detached } from '../formats/detached.js'
import type { TimeBasis } from '../formats/entry.js'
import type { Facts } from '../match/facts.js'
import type { Context } from '../match/sieved-reader.js'
import { mergeTimelines, type Timeline } from './timeline.js'

/** `none` is for records without a time. */
export type Basis = TimeBasis | 'none'

/** One record, kept as evidence. */
export interface Sighting {
  line: number
  time: number
  text: string
  matched?: string
  facts?: Facts
  context?: Context
}

/** Records of one source that have the same writer and the same kind of time. */
export interface Count {
  program: string | null
  pod: string | null
  basis: Basis
  count: number
  first: Sighting
  last: Sighting
}

export type Origin = 'log' | 'event' | 'state'

/** The hits of one channel with one key on one node. */
export interface Tally extends Count {
  channel: string
  node: string | null
  origin: Origin
  /** Whether it is about a pod or a node, and so has no node unless it names one. */
  placed: boolean
  key: Facts
  facts: Record<string, string[]>
  /** By a severity's weight, the time of its last record: -Infinity if it has none, and Infinity if that has no time. */
  lastBySeverity: number[]
  /** The highest repeat count of an event. */
  repeats: number
  /** When it began, which for an event can be before its first record. */
  since: number
  timeline: Timeline
}

/** Records that no signature claims, with one template. */
export interface TemplateTally extends Count {
  template: string
  /** Of its fixed words. Records that differ only in signs share it, and the first of a source gives the template. */
  hash: number
  isError: boolean
  /** An empty name stands for records that name no node. */
  nodes: string[]
}

/** How far the records of one node reach in one source. */
export interface NodeSpan {
  node: string | null
  basis: Basis
  origin: Origin
  first: number
  last: number
}

export const MOST_VALUES = 32
export const MOST_NODES = 100

/** Keeps the smallest few values, in order, so that which are kept does not depend on which came first. */
export function addValue(values: string[], value: string, most: number): void {
  let at = values.length
  while (at > 0 && values[at - 1] !== value && values[at - 1] > value) at--
  if (at >= most || (at > 0 && values[at - 1] === value)) return
  values.splice(at, 0, detached(value))
  if (values.length > most) values.pop()
}

export function mergeFacts(all: Record<string, string[]>[]): Record<string, string[]> {
  const merged: Record<string, string[]> = {}
  for (const facts of all) {
    for (const name in facts) for (const value of facts[name]) addValue((merged[name] ??= []), value, MOST_VALUES)
  }
  return merged
}

/** Whether a record of a source came before another. Times tie often, and then the lines decide. */
export function isEarlier(
  a: { time: number; line: number },
  b: { time: number; line: number },
  reversed: boolean,
): boolean {
  // A record without a time is neither before nor after.
  if (Math.abs(a.time - b.time) > 0) return a.time < b.time
  return reversed ? a.line > b.line : a.line < b.line
}

/** Only a source's first record has its context, though an only record is also the last. */
export const withoutContext = ({ context: _context, ...sighting }: Sighting): Sighting => sighting

function mergeCounts(own: Count, other: Count, reversed: boolean): void {
  own.count += other.count
  own.last = withoutContext(isEarlier(own.last, other.last, reversed) ? other.last : own.last)
  if (isEarlier(other.first, own.first, reversed)) own.first = other.first
}

/** Adds `other` to `own`. */
export function mergeTallies(own: Tally, other: Tally, reversed: boolean): void {
  mergeCounts(own, other, reversed)
  own.facts = mergeFacts([own.facts, other.facts])
  own.lastBySeverity = own.lastBySeverity.map((time, weight) => Math.max(time, other.lastBySeverity[weight]))
  own.repeats = Math.max(own.repeats, other.repeats)
  own.since = Math.min(own.since, other.since)
  own.timeline = mergeTimelines([own.timeline, other.timeline])
}

export function mergeTemplates(own: TemplateTally, other: TemplateTally, reversed: boolean): void {
  mergeCounts(own, other, reversed)
  for (const node of other.nodes) addValue(own.nodes, node, MOST_NODES)
  own.isError ||= other.isError
}

export function mergeInto<T>(
  merged: Map<string, T>,
  items: T[],
  idOf: (item: T) => string,
  merge: (own: T, other: T) => void,
): void {
  for (const item of items) {
    const id = idOf(item)
    const known = merged.get(id)
    if (known) merge(known, item)
    else merged.set(id, item)
  }
}

export const idOfTally = ({ channel, node, program, pod, basis, origin, placed, key }: Tally): string =>
  [channel, node, program, pod, basis, origin, placed, keyText(key)].join('\n')

export const idOfTemplate = ({ program, pod, basis, hash }: TemplateTally): string =>
  [program, pod, basis, hash].join('\n')

/** Equal for equal keys of one signature, whose names always come in one order. */
export function keyText(key: Facts): string {
  let text = ''
  for (const name in key) text += `${name}=${key[name]}\n`
  return text
}

/** The key of the one incident into which those past the limit are folded. */
export const FOLDED: Facts = Object.freeze({ folded: 'others' })

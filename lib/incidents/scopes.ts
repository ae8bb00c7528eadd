// Sorts a source's records by who wrote them. Most follow one from the same writer, so that case costs no look-up.
import { detached } from '../formats/detached.js'
import type { Entry } from '../formats/entry.js'
import type { OpenTally } from './hit-counter.js'
import type { Basis, Origin, NodeSpan } from './tally.js'
import type { OpenTemplate } from './template-counter.js'

export interface Scope extends NodeSpan {
  program: string | null
  pod: string | null
  placed: boolean
  /** By channel, then by key. */
  tallies: Map<number, Map<string, OpenTally>>
  /** By hash. Shared by all nodes, or a log of many nodes would hold each template many times. */
  templates: Map<number, OpenTemplate>
}

/** Past this, the first words of some text are being taken for hosts, and further ones go without. */
const MOST_SCOPES = 20_000

const orNull = (text: string | null): string | null => (text === null ? null : detached(text))

export class Scopes {
  private readonly all: Scope[] = []
  private readonly byWriter = new Map<string | null, Map<string | null, Scope[]>>()
  private readonly templates = new Map<string, Scope['templates']>()
  private latest: Scope[] = []
  private latestNode: string | null = null
  private latestProgram: string | null = null

  of(entry: Entry): Scope {
    const { object, writer } = entry
    const basis: Basis = Number.isNaN(entry.time) ? 'none' : entry.basis
    const origin: Origin = object === null ? 'log' : object.current ? 'state' : 'event'
    const placed =
      object === null
        ? writer !== null
        : !object.current || object.fields.kind === 'Pod' || object.fields.kind === 'Node'
    const program = writer === null ? entry.program : writer.container
    return this.find(entry.node, program, writer === null ? null : writer.pod, basis, origin, placed)
  }

  private find(
    node: string | null,
    program: string | null,
    pod: string | null,
    basis: Basis,
    origin: Origin,
    placed: boolean,
  ): Scope {
    if (this.latest.length === 0 || node !== this.latestNode || program !== this.latestProgram) {
      this.latest = this.byWriter.get(node)?.get(program) ?? []
    }
    // The very strings are kept, since the next record mostly has them too, and then they compare at once.
    this.latestNode = node
    this.latestProgram = program
    const scopes = this.latest
    for (const scope of scopes) {
      if (scope.basis === basis && scope.origin === origin && scope.pod === pod && scope.placed === placed) return scope
    }
    if (this.all.length >= MOST_SCOPES && (node ?? program ?? pod) !== null)
      return this.find(null, null, null, basis, origin, placed)
    const writer = JSON.stringify([program, pod, basis])
    const templates = this.templates.get(writer) ?? new Map<number, OpenTemplate>()
    const scope: Scope = {
      node: orNull(node),
      program: orNull(program),
      pod: orNull(pod),
      basis,
      origin,
      placed,
      first: Infinity,
      last: -Infinity,
      tallies: new Map(),
      templates,
    }
    scopes.push(scope)
    this.all.push(scope)
    this.templates.set(writer, templates)
    this.byWriter.set(
      scope.node,
      (this.byWriter.get(node) ?? new Map<string | null, Scope[]>()).set(scope.program, scopes),
    )
    return scope
  }

  spans(): NodeSpan[] {
    return mergeSpans(this.all)
  }
}

export function mergeSpans(spans: readonly NodeSpan[]): NodeSpan[] {
  const merged = new Map<string, NodeSpan>()
  for (const { node, basis, origin, first, last } of spans) {
    const id = `${node}\n${basis}\n${origin}`
    const known = merged.get(id)
    merged.set(id, {
      node,
      basis,
      origin,
      first: Math.min(first, known?.first ?? Infinity),
      last: Math.max(last, known?.last ?? -Infinity),
    })
  }
  return [...merged.values()]
}

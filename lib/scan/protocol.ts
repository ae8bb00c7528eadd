// What the pool and its workers tell each other.
import type { Signature } from '../signatures/signature.js'
import type { Settings } from './settings.js'

export interface WorkerSetup {
  /** As JSON, which crosses several times faster than the objects do. */
  signatures: string
  settings: Settings
  /** Holds the members that wait to be scanned. */
  ring: SharedArrayBuffer
  /** The number of orders done. It is shared, so that a busy main thread can read it without waiting for messages. */
  done: Int32Array
  /** The number of orders that neither thread has claimed. */
  unclaimed: Int32Array
}

/** The worker claims its oldest order and the main thread the newest, so one count keeps them from doing the same. */
export const claimOne = (unclaimed: Int32Array): boolean => Atomics.sub(unclaimed, 0, 1) > 0

/** Workers only match, so they are spared the advice. */
export const forMatching = (signatures: Signature[]): string =>
  JSON.stringify(
    signatures.map(
      ({ cause: _cause, fix: _fix, references: _references, examples: _examples, nearMisses: _nearMisses, ...rest }) =>
        rest,
    ),
  )

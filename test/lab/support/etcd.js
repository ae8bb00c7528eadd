// etcd members on loopback addresses, and etcdctl.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { newFolder } from './isolation.js'
import { run, start } from './processes.js'

const clientUrl = (number) => `http://127.0.1.${number}:2379`
const peerUrl = (number) => `http://127.0.1.${number}:2380`

/** Member `number` of a cluster of `size`. A `data` folder that was used before restarts that member. */
export function launchEtcd(t, { logger, number = 1, size = 1, data = newFolder('data'), flags = [] }) {
  const members = Array.from({ length: size }, (_, index) => `member-${index + 1}=${peerUrl(index + 1)}`)
  const etcd = start(t, 'etcd', [
    `--name=member-${number}`,
    `--data-dir=${data}`,
    `--logger=${logger}`,
    '--log-outputs=stderr',
    `--listen-client-urls=${clientUrl(number)}`,
    `--advertise-client-urls=${clientUrl(number)}`,
    `--listen-peer-urls=${peerUrl(number)}`,
    `--initial-advertise-peer-urls=${peerUrl(number)}`,
    `--initial-cluster=${members.join(',')}`,
    ...flags,
  ])
  // Each member sets aside 128 MB for its WAL, and the lab's folder is in memory.
  t.teardown(async () => {
    await etcd.stop()
    rmSync(join(data, 'member'), { recursive: true, force: true })
  })
  return {
    ...etcd,
    data,
    url: clientUrl(number),
    probe: async () => (await fetch(`${clientUrl(number)}/health`)).status,
    ready: () => etcd.logged(/serving (?:insecure client requests|client traffic insecurely)/),
    ctl: (...args) =>
      run(t, 'etcdctl', [`--endpoints=${clientUrl(number)}`, '--dial-timeout=30s', '--command-timeout=30s', ...args]),
  }
}

export async function startEtcd(t, options) {
  const etcd = launchEtcd(t, options)
  await etcd.ready()
  return etcd
}

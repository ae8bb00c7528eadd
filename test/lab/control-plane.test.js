// An API server and a controller manager, well and without their etcd.
import { CONTROL_PLANE, startControlPlane } from './support/control-plane.js'
import { assertQuiet, assertRoot } from './support/diagnosis.js'
import { enterLab } from './support/isolation.js'

const t = await enterLab(...CONTROL_PLANE)

t.test('a healthy control plane', async (t) => {
  const { etcd, apiServer, controllers, kubectl } = await startControlPlane(t)
  await kubectl('create', 'deployment', 'web', '--image=web', '--replicas=3')
  await kubectl('wait', 'deployment/web', '--for=jsonpath={.status.replicas}=3')
  await kubectl('delete', 'deployment/web')
  await assertQuiet(t, [etcd, apiServer, controllers])
})

t.test('etcd stops', async (t) => {
  const { etcd, apiServer, controllers } = await startControlPlane(t)
  await etcd.stop()
  await controllers.logged(/leaderelection lost/)
  await assertRoot(t, [apiServer, controllers], 'apiserver.etcd-unreachable', { reason: 'connection refused' })
})

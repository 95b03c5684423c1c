import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { connect, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { createServer } from 'node:tls'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Rig } from './rig.ts'

test.runIf(process.platform === 'linux')('a match is played through TLS, if the certificate is trusted', async () => {
  const rig = new Rig()
  const folder = mkdtempSync(join(tmpdir(), 'm3-tls-'))
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(folder, name))
  const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1']
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, '-keyout', key, '-out', cert], {
    stdio: 'ignore',
  })
  const port = Number(new URL((await rig.serve({ moves: 1 })).url).port)
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) =>
    pipeline(socket, connect(port, '127.0.0.1'), socket, () => undefined),
  )
  onTestFinished(async () => {
    vi.unstubAllEnvs()
    proxy.close()
    await rig.end()
    rmSync(folder, { recursive: true })
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  const playBot = () => rig.m3engine('join', `wss://127.0.0.1:${(proxy.address() as AddressInfo).port}`, '--bot')

  const wary = playBot()
  expect([await wary.exited, wary.stderr]).toEqual([1, expect.stringMatching(/Check its certificate/)])
  vi.stubEnv('NODE_EXTRA_CA_CERTS', cert)
  expect(await Promise.all([playBot().exited, playBot().exited])).toEqual([0, 0])
})

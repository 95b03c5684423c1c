// Preloaded into the game and its hosted server, so that whatever the monkey types, it reaches nothing but the test's
// own servers. Each of those has a file in LOOPBACK_PORTS, named by its port and holding the id of its process.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { Server, Socket } from 'node:net'
import { join } from 'node:path'

const LOOPBACK = '127.0.0.1'
const fileOf = (port) => join(process.env.LOOPBACK_PORTS, String(Number(port)))

/** The port of a process that has ended may be anybody's by now. */
function isListed(port) {
  try {
    const pid = Number(readFileSync(fileOf(port), 'utf8'))
    return pid > 0 && process.kill(pid, 0)
  } catch {
    return false
  }
}

const optionsOf = ([first, second]) => (typeof first === 'object' ? first : { port: first, host: second })

// HTTP, TLS, WebSocket and fetch all come through here, and before any name is looked up.
const { connect } = Socket.prototype
Socket.prototype.connect = function (...args) {
  const { host, port, path } = optionsOf(args.flat())
  if (!path && host === LOOPBACK && isListed(port)) return connect.apply(this, args)
  this.connecting = true
  setImmediate(() => this.destroy(Object.assign(new Error('not a server of this test'), { code: 'ECONNREFUSED' })))
  return this
}

const { listen } = Server.prototype
Server.prototype.listen = function (...args) {
  // The virtual gamepads listen on a file.
  if (typeof args[0] === 'string' && args[0].startsWith('/')) return listen.apply(this, args)
  this.prependOnceListener('listening', () => {
    const file = fileOf(this.address().port)
    writeFileSync(file, String(process.pid))
    const strikeOff = () => rmSync(file, { force: true })
    process.once('exit', strikeOff)
    this.once('close', () => (process.off('exit', strikeOff), strikeOff()))
  })
  return listen.call(this, 0, LOOPBACK, ...args.filter((arg) => typeof arg === 'function'))
}

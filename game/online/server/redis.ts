import type { ServerOptions } from '@colyseus/core'
import { RedisDriver } from '@colyseus/redis-driver'
import { RedisPresence } from '@colyseus/redis-presence'
import { messageOf, UserError } from '../../../engine/errors.ts'

const PATIENCE_MS = 10_000

/** Colyseus's presence and driver on one Redis. Throws a `UserError` if that does not answer. */
export async function connectRedis(url: string): Promise<Pick<ServerOptions, 'presence' | 'driver'>> {
  // The rest of the URL may hold a password.
  const place = `Redis at ${new URL(url).host}`
  const [presence, driver] = [new RedisPresence(url), new RedisDriver(url)]
  const clients = [presence['pub'], presence['sub'], driver['_client']]
  try {
    await new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('it does not answer')), PATIENCE_MS).unref()
      for (const client of clients) client.on('error', reject)
      presence['pub'].ping().then(resolve, reject)
    })
  } catch (error) {
    for (const client of clients) client.disconnect()
    throw new UserError(`${place} cannot be used: ${messageOf(error) || 'it refuses the connection'}`)
  }
  // Matches under way need no Redis, so an outage must not end them: commands wait for it, and never fail.
  for (const client of clients) client.options.maxRetriesPerRequest = null
  presence['pub'].on('reconnecting', () => console.error(`${place} is away; nobody can join until it is back.`))
  return { presence, driver }
}

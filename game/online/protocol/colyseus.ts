/** Colyseus's message packer loads a native addon, where it finds one, unless this is set before it is imported. */
export function withoutAddons<Module>(load: () => Promise<Module>): Promise<Module> {
  process.env.MSGPACKR_NATIVE_ACCELERATION_DISABLED = 'true'
  return load()
}

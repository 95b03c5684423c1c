/** Shaders and moving pictures. A shader is named by its file in `shaders/`, without `.frag`. */
export const effects = {
  /** The shader of every piece, such as 'facets' or 'shimmer'. */
  pieceShader: '',
  /** Such as 'ripple'. */
  backdropShader: '',
  /** The shader that the whole window is seen through, such as 'old-tv'. */
  screenShader: '',
  /** Shaders for single pictures, such as `'piece-star': 'shimmer'`. They come before the shaders above. */
  pictureShaders: {} as Record<string, string>,
  /** Frames a second of a sprite sheet. A picture named `piece-star@4x2.png` is one, with 4 columns and 2 rows. */
  frameRate: 12,
  /** Rates for single sheets, such as `'piece-star': 6`. */
  frameRates: {} as Record<string, number>,
}

// A file of its own, so that a build can leave it out of a game that has no tiled sprites.
export { Graphics } from 'pixi.js'

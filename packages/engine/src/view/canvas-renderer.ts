// A file of its own, so that a build can leave it out of what a browser with WebGL downloads.
export { CanvasRenderer } from 'pixi.js'

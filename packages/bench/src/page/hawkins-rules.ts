// Hawkins Wormhole with no look, for Node.
export { createBot } from '../../../../apps/hawkins-wormhole/src/bot.ts'
export { game } from '../../../../apps/hawkins-wormhole/src/game.ts'

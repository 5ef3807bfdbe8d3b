import { orrery } from '@orrery/engine/vite'

export default { plugins: [orrery()] }

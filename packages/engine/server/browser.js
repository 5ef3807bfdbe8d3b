// What `@orrery/engine/browser` is under Node, where a framework imports it to render a page.
import { takeBackNavigator } from './navigator.js'

export * from '../dist/browser.js'

takeBackNavigator()

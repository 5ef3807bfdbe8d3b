import './style.css'
import './article.css'
import { startSearch } from './search.ts'

async function copy(button: HTMLElement): Promise<void> {
  const code = button.closest('.code')?.querySelector('code')
  if (!code) return
  try {
    await navigator.clipboard.writeText(code.textContent ?? '')
    button.textContent = 'Copied'
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(code)
    button.textContent = 'Selected'
  }
  setTimeout(() => button.replaceChildren('Copy'), 2000)
}

function showPlaceInContents(): void {
  const contents = document.getElementById('contents')
  const current = contents?.querySelector<HTMLElement>('[aria-current]')
  if (contents && current) contents.scrollTop = current.offsetTop - contents.clientHeight / 2
}

function toggleMenu(menu: HTMLElement): void {
  menu.setAttribute('aria-expanded', String(document.body.classList.toggle('is-menu-open')))
  showPlaceInContents()
}

for (const button of document.querySelectorAll<HTMLElement>('.copy'))
  button.onclick = () => copy(button)
for (const menu of document.querySelectorAll<HTMLElement>('.menu'))
  menu.onclick = () => toggleMenu(menu)
startSearch(document.forms[0])
showPlaceInContents()

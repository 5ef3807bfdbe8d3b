export function inspectGames(): void {}

export function builtCatalogues(): Map<string, string>;
export function plainWordings(): Map<string, (id: string) => string>;
